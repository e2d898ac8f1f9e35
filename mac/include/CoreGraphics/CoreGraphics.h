/* The geometry of CoreGraphics. */
#ifndef ROBJC_MAC_COREGRAPHICS_COREGRAPHICS_H
#define ROBJC_MAC_COREGRAPHICS_COREGRAPHICS_H

#include <CoreGraphics/CGGeometry.h>

#endif
