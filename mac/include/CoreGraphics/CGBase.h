/* The geometry of CoreGraphics. */
#ifndef ROBJC_MAC_COREGRAPHICS_CGBASE_H
#define ROBJC_MAC_COREGRAPHICS_CGBASE_H

#include <CoreGraphics/CGGeometry.h>

#endif
