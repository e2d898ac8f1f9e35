/* Points, sizes and rectangles, which are Foundation's, as on a Mac. There is no drawing. */
#ifndef ROBJC_MAC_COREGRAPHICS_CGGEOMETRY_H
#define ROBJC_MAC_COREGRAPHICS_CGGEOMETRY_H
#pragma GCC system_header

#import <Foundation/NSGeometry.h>

typedef NSPoint CGPoint;
typedef NSRect CGRect;
typedef NSSize CGSize;

/* A newer Foundation has this structure, and that of a transform. */
#if !__has_include(<CoreFoundation/CFCGTypes.h>)
typedef struct __attribute__((objc_boxable)) CGVector {
    CGFloat dx, dy;
} CGVector;
#endif

#define CGPointMake NSMakePoint
#define CGPointZero NSZeroPoint
#define NSPointFromCGPoint(value) (value)
#define NSPointToCGPoint(value) (value)
#define CGRectMake NSMakeRect
#define CGRectZero NSZeroRect
#define NSRectFromCGRect(value) (value)
#define NSRectToCGRect(value) (value)
#define CGSizeMake NSMakeSize
#define CGSizeZero NSZeroSize
#define NSSizeFromCGSize(value) (value)
#define NSSizeToCGSize(value) (value)
#define CGPointEqualToPoint NSEqualPoints
#define CGSizeEqualToSize NSEqualSizes

NS_INLINE CGVector CGVectorMake(CGFloat dx, CGFloat dy) { return (CGVector){dx, dy}; }

/* Unlike Foundation's functions, these take a rectangle with a negative size for the one that it covers. */
NS_INLINE CGRect CGRectStandardize(CGRect rect) {
    if (rect.size.width < 0) rect.origin.x -= (rect.size.width = -rect.size.width);
    if (rect.size.height < 0) rect.origin.y -= (rect.size.height = -rect.size.height);
    return rect;
}

NS_INLINE CGFloat CGRectGetHeight(CGRect rect) { return NSHeight(CGRectStandardize(rect)); }
NS_INLINE CGFloat CGRectGetMaxX(CGRect rect) { return NSMaxX(CGRectStandardize(rect)); }
NS_INLINE CGFloat CGRectGetMaxY(CGRect rect) { return NSMaxY(CGRectStandardize(rect)); }
NS_INLINE CGFloat CGRectGetMidX(CGRect rect) { return NSMidX(CGRectStandardize(rect)); }
NS_INLINE CGFloat CGRectGetMidY(CGRect rect) { return NSMidY(CGRectStandardize(rect)); }
NS_INLINE CGFloat CGRectGetMinX(CGRect rect) { return NSMinX(CGRectStandardize(rect)); }
NS_INLINE CGFloat CGRectGetMinY(CGRect rect) { return NSMinY(CGRectStandardize(rect)); }
NS_INLINE CGFloat CGRectGetWidth(CGRect rect) { return NSWidth(CGRectStandardize(rect)); }
NS_INLINE bool CGRectIsEmpty(CGRect rect) { return NSIsEmptyRect(CGRectStandardize(rect)); }
NS_INLINE bool CGRectContainsPoint(CGRect rect, CGPoint point) { return NSPointInRect(point, CGRectStandardize(rect)); }
NS_INLINE bool CGRectEqualToRect(CGRect one, CGRect other) { return NSEqualRects(CGRectStandardize(one), CGRectStandardize(other)); }
NS_INLINE CGRect CGRectInset(CGRect rect, CGFloat x, CGFloat y) { return NSInsetRect(CGRectStandardize(rect), x, y); }
NS_INLINE CGRect CGRectOffset(CGRect rect, CGFloat x, CGFloat y) { return NSOffsetRect(CGRectStandardize(rect), x, y); }

#endif
