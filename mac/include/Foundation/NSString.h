/* Strings. */
#ifndef ROBJC_MAC_FOUNDATION_NSSTRING_H
#define ROBJC_MAC_FOUNDATION_NSSTRING_H
#pragma GCC system_header

#import <Foundation/NSObject.h>
#import <Foundation/NSRange.h>

@class NSError, NSString, NSURL;

@protocol RobjcStringFactories
@optional
+ (instancetype)string;
+ (instancetype)stringWithCharacters:(const unsigned short *)characters length:(NSUInteger)length;
+ (instancetype)stringWithContentsOfFile:(NSString *)path;
+ (instancetype)stringWithContentsOfFile:(NSString *)path encoding:(NSUInteger)encoding error:(NSError **)error;
+ (instancetype)stringWithContentsOfURL:(NSURL *)url encoding:(NSUInteger)encoding error:(NSError **)error;
+ (instancetype)stringWithCString:(const char *)text encoding:(NSUInteger)encoding;
+ (instancetype)stringWithFormat:(NSString *)format, ...;
+ (instancetype)stringWithString:(NSString *)string;
+ (instancetype)stringWithUTF8String:(const char *)text;
@end

#define NSCopying NSCopying, RobjcStringFactories
#define componentsSeparatedByCharactersInSet robjc_untyped_componentsSeparatedByCharactersInSet
#define componentsSeparatedByString robjc_untyped_componentsSeparatedByString
#define pathComponents robjc_untyped_pathComponents
#include_next <Foundation/NSString.h>
#undef NSCopying
#undef componentsSeparatedByCharactersInSet
#undef componentsSeparatedByString
#undef pathComponents

#define NSStringEnumerationOptions NSUInteger
#define NSStringEnumerationByLines 0UL
#define NSStringEnumerationByParagraphs 1UL
#define NSStringEnumerationByComposedCharacterSequences 2UL
#define NSStringEnumerationByWords 3UL
#define NSStringEnumerationReverse (1UL << 8)
#define NSStringEnumerationSubstringNotRequired (1UL << 9)
#define NSStringEnumerationLocalized (1UL << 10)

@class NSCharacterSet, NSLocale;

@interface NSString (RobjcMacTypes)
@property(readonly, getter=isAbsolutePath) BOOL absolutePath;
@property(readonly, copy) NSArray<NSString *> *pathComponents;
- (NSArray<NSString *> *)componentsSeparatedByString:(NSString *)separator;
- (NSArray<NSString *> *)componentsSeparatedByCharactersInSet:(NSCharacterSet *)separators;
@end

@interface NSString (RobjcMac)
@property(readonly, copy) NSString *localizedCapitalizedString, *localizedLowercaseString, *localizedUppercaseString;
- (NSString *)capitalizedStringWithLocale:(NSLocale *)locale;
- (NSString *)lowercaseStringWithLocale:(NSLocale *)locale;
- (NSString *)uppercaseStringWithLocale:(NSLocale *)locale;
- (NSString *)stringByFoldingWithOptions:(NSStringCompareOptions)options locale:(NSLocale *)locale;
- (BOOL)localizedCaseInsensitiveContainsString:(NSString *)string;
- (BOOL)localizedStandardContainsString:(NSString *)string;
- (NSComparisonResult)localizedStandardCompare:(NSString *)string;
- (void)enumerateLinesUsingBlock:(void (^)(NSString *line, BOOL *stop))block;
- (void)enumerateSubstringsInRange:(NSRange)range
                           options:(NSStringEnumerationOptions)options
                        usingBlock:(void (^)(NSString *substring, NSRange range, NSRange enclosingRange, BOOL *stop))block;
- (BOOL)getBytes:(void *)buffer
         maxLength:(NSUInteger)size
        usedLength:(NSUInteger *)used
          encoding:(NSStringEncoding)encoding
           options:(NSStringEncodingConversionOptions)options
             range:(NSRange)range
    remainingRange:(NSRangePointer)remaining;
@end

#endif
