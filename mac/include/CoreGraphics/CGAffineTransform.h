/* Affine transforms, which take (x, y) to (ax + cy + tx, bx + dy + ty). */
#ifndef ROBJC_MAC_COREGRAPHICS_CGAFFINETRANSFORM_H
#define ROBJC_MAC_COREGRAPHICS_CGAFFINETRANSFORM_H
#pragma GCC system_header

#include <CoreGraphics/CGGeometry.h>

#if !__has_include(<CoreFoundation/CFCGTypes.h>)
typedef struct CGAffineTransform {
    CGFloat a, b, c, d, tx, ty;
} CGAffineTransform;
#endif

static const CGAffineTransform CGAffineTransformIdentity = {1, 0, 0, 1, 0, 0};

NS_INLINE CGAffineTransform CGAffineTransformMake(CGFloat a, CGFloat b, CGFloat c, CGFloat d, CGFloat tx, CGFloat ty) {
    return (CGAffineTransform){a, b, c, d, tx, ty};
}

NS_INLINE CGAffineTransform CGAffineTransformMakeScale(CGFloat x, CGFloat y) { return CGAffineTransformMake(x, 0, 0, y, 0, 0); }
NS_INLINE CGAffineTransform CGAffineTransformMakeTranslation(CGFloat x, CGFloat y) { return CGAffineTransformMake(1, 0, 0, 1, x, y); }

NS_INLINE CGAffineTransform CGAffineTransformMakeRotation(CGFloat angle) {
    return CGAffineTransformMake(__builtin_cos(angle), __builtin_sin(angle), -__builtin_sin(angle), __builtin_cos(angle), 0, 0);
}

NS_INLINE CGSize CGSizeApplyAffineTransform(CGSize size, CGAffineTransform t) {
    return CGSizeMake(t.a * size.width + t.c * size.height, t.b * size.width + t.d * size.height);
}

NS_INLINE CGPoint CGPointApplyAffineTransform(CGPoint point, CGAffineTransform t) {
    return CGPointMake(t.a * point.x + t.c * point.y + t.tx, t.b * point.x + t.d * point.y + t.ty);
}

NS_INLINE CGAffineTransform CGAffineTransformConcat(CGAffineTransform first, CGAffineTransform then) {
    CGSize x = CGSizeApplyAffineTransform(CGSizeMake(first.a, first.b), then), y = CGSizeApplyAffineTransform(CGSizeMake(first.c, first.d), then);
    CGPoint origin = CGPointApplyAffineTransform(CGPointMake(first.tx, first.ty), then);
    return CGAffineTransformMake(x.width, x.height, y.width, y.height, origin.x, origin.y);
}

NS_INLINE bool CGAffineTransformEqualToTransform(CGAffineTransform s, CGAffineTransform t) {
    return s.a == t.a && s.b == t.b && s.c == t.c && s.d == t.d && s.tx == t.tx && s.ty == t.ty;
}

NS_INLINE bool CGAffineTransformIsIdentity(CGAffineTransform t) { return CGAffineTransformEqualToTransform(t, CGAffineTransformIdentity); }

#endif
