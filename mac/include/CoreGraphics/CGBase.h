/* The geometry of CoreGraphics. */
#ifndef ROBJC_MAC_COREGRAPHICS_CGBASE_H
#define ROBJC_MAC_COREGRAPHICS_CGBASE_H
#pragma GCC system_header

#include <CoreGraphics/CGGeometry.h>

#endif
