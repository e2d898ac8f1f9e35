/* Character sets. */
#ifndef ROBJC_MAC_FOUNDATION_NSCHARACTERSET_H
#define ROBJC_MAC_FOUNDATION_NSCHARACTERSET_H
#pragma GCC system_header

#import <Foundation/NSString.h>

@class NSData, NSString;

@protocol RobjcCharacterSetFactories
@optional
+ (instancetype)alphanumericCharacterSet;
+ (instancetype)capitalizedLetterCharacterSet;
+ (instancetype)controlCharacterSet;
+ (instancetype)decimalDigitCharacterSet;
+ (instancetype)decomposableCharacterSet;
+ (instancetype)illegalCharacterSet;
+ (instancetype)letterCharacterSet;
+ (instancetype)lowercaseLetterCharacterSet;
+ (instancetype)newlineCharacterSet;
+ (instancetype)nonBaseCharacterSet;
+ (instancetype)punctuationCharacterSet;
+ (instancetype)symbolCharacterSet;
+ (instancetype)uppercaseLetterCharacterSet;
+ (instancetype)URLFragmentAllowedCharacterSet;
+ (instancetype)URLHostAllowedCharacterSet;
+ (instancetype)URLPasswordAllowedCharacterSet;
+ (instancetype)URLPathAllowedCharacterSet;
+ (instancetype)URLQueryAllowedCharacterSet;
+ (instancetype)URLUserAllowedCharacterSet;
+ (instancetype)whitespaceCharacterSet;
+ (instancetype)whitespaceAndNewlineCharacterSet;
+ (instancetype)characterSetWithBitmapRepresentation:(NSData *)data;
+ (instancetype)characterSetWithCharactersInString:(NSString *)string;
+ (instancetype)characterSetWithRange:(NSRange)range;
@end

#define NSCopying NSCopying, RobjcCharacterSetFactories
#include_next <Foundation/NSCharacterSet.h>
#undef NSCopying

#endif
