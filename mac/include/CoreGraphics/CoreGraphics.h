/* The geometry of CoreGraphics. */
#ifndef ROBJC_MAC_COREGRAPHICS_COREGRAPHICS_H
#define ROBJC_MAC_COREGRAPHICS_COREGRAPHICS_H
#pragma GCC system_header

#include <CoreGraphics/CGAffineTransform.h>
#include <CoreGraphics/CGGeometry.h>

#endif
