/* Geometry, whose structures `@()` can box. */
#ifndef ROBJC_MAC_FOUNDATION_NSGEOMETRY_H
#define ROBJC_MAC_FOUNDATION_NSGEOMETRY_H
#pragma GCC system_header

#include_next <Foundation/NSGeometry.h>

/* Where Foundation has that header, they are CoreGraphics' structures, and boxable already. */
#if !__has_include(<CoreFoundation/CFCGTypes.h>)
typedef struct __attribute__((objc_boxable)) _NSPoint NSPoint;
typedef struct __attribute__((objc_boxable)) _NSRect NSRect;
typedef struct __attribute__((objc_boxable)) _NSSize NSSize;
#endif

#endif
