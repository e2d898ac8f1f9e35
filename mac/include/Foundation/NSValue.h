/* Values. */
#ifndef ROBJC_MAC_FOUNDATION_NSVALUE_H
#define ROBJC_MAC_FOUNDATION_NSVALUE_H
#pragma GCC system_header

#include_next <Foundation/NSValue.h>

@interface NSValue (RobjcMac)
/* iOS's names for the methods of points, rectangles and sizes. */
@property(readonly) NSPoint CGPointValue;
@property(readonly) NSRect CGRectValue;
@property(readonly) NSSize CGSizeValue;
+ (NSValue *)valueWithCGPoint:(NSPoint)point;
+ (NSValue *)valueWithCGRect:(NSRect)rect;
+ (NSValue *)valueWithCGSize:(NSSize)size;

- (void)getValue:(void *)value size:(NSUInteger)size;
@end

#endif
