/* Regular expressions. */
#ifndef ROBJC_MAC_FOUNDATION_NSREGULAREXPRESSION_H
#define ROBJC_MAC_FOUNDATION_NSREGULAREXPRESSION_H
#pragma GCC system_header

#import <Foundation/NSObject.h>
#import <Foundation/NSRange.h>

#define matchesInString robjc_untyped_matchesInString
#include_next <Foundation/NSRegularExpression.h>
#undef matchesInString

@interface NSRegularExpression (RobjcMacTypes)
- (NSArray<NSTextCheckingResult *> *)matchesInString:(NSString *)string options:(NSMatchingOptions)options range:(NSRange)range;
@end

@interface NSRegularExpression (RobjcMac)
+ (NSString *)escapedPatternForString:(NSString *)string;
+ (NSString *)escapedTemplateForString:(NSString *)string;
@end

#endif
