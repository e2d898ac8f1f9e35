/* Attributed strings. */
#ifndef ROBJC_MAC_FOUNDATION_NSATTRIBUTEDSTRING_H
#define ROBJC_MAC_FOUNDATION_NSATTRIBUTEDSTRING_H
#pragma GCC system_header

#include_next <Foundation/NSAttributedString.h>

#define NSAttributedStringEnumerationOptions NSUInteger
#define NSAttributedStringEnumerationReverse (1UL << 1)
#define NSAttributedStringEnumerationLongestEffectiveRangeNotRequired (1UL << 20)

@interface NSAttributedString (RobjcMac)
- (void)enumerateAttributesInRange:(NSRange)range
                           options:(NSAttributedStringEnumerationOptions)options
                        usingBlock:(void (NS_NOESCAPE ^)(NSDictionary<NSString *, id> *attributes, NSRange range, BOOL *stop))block;
- (void)enumerateAttribute:(NSString *)name
                   inRange:(NSRange)range
                   options:(NSAttributedStringEnumerationOptions)options
                usingBlock:(void (NS_NOESCAPE ^)(id value, NSRange range, BOOL *stop))block;
@end

#endif
