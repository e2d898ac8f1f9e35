/* Scanners. */
#ifndef ROBJC_MAC_FOUNDATION_NSSCANNER_H
#define ROBJC_MAC_FOUNDATION_NSSCANNER_H
#pragma GCC system_header

#import <Foundation/NSCharacterSet.h>
#import <Foundation/NSDecimal.h>
#import <Foundation/NSDictionary.h>

#define scannerWithString robjc_untyped_scannerWithString
#include_next <Foundation/NSScanner.h>
#undef scannerWithString

@interface NSScanner (RobjcMacTypes)
@property(readonly, getter=isAtEnd) BOOL atEnd;
+ (instancetype)scannerWithString:(NSString *)string;
@end

@interface NSScanner (RobjcMac)
- (BOOL)scanUnsignedLongLong:(unsigned long long *)result;
@end

#endif
