/* Data. */
#ifndef ROBJC_MAC_FOUNDATION_NSDATA_H
#define ROBJC_MAC_FOUNDATION_NSDATA_H
#pragma GCC system_header

#import <Foundation/NSObject.h>
#import <Foundation/NSRange.h>
#import <Foundation/NSSerialization.h>

@class NSData, NSString, NSURL;

@protocol RobjcDataFactories
@optional
+ (instancetype)data;
+ (instancetype)dataWithBytes:(const void *)bytes length:(NSUInteger)length;
+ (instancetype)dataWithBytesNoCopy:(void *)bytes length:(NSUInteger)length;
+ (instancetype)dataWithBytesNoCopy:(void *)bytes length:(NSUInteger)length freeWhenDone:(BOOL)frees;
+ (instancetype)dataWithCapacity:(NSUInteger)capacity;
+ (instancetype)dataWithContentsOfFile:(NSString *)path;
+ (instancetype)dataWithContentsOfURL:(NSURL *)url;
+ (instancetype)dataWithData:(NSData *)data;
+ (instancetype)dataWithLength:(NSUInteger)length;
@end

#define NSCopying NSCopying, RobjcDataFactories
#include_next <Foundation/NSData.h>
#undef NSCopying

#define NSDataReadingOptions NSUInteger
#define NSDataReadingMappedIfSafe (1UL << 0)
#define NSDataReadingUncached (1UL << 1)
#define NSDataReadingMappedAlways (1UL << 3)
#define NSDataWritingOptions NSUInteger

@interface NSData (RobjcMac)
+ (instancetype)dataWithContentsOfFile:(NSString *)path options:(NSDataReadingOptions)options error:(NSError **)error;
+ (instancetype)dataWithContentsOfURL:(NSURL *)url options:(NSDataReadingOptions)options error:(NSError **)error;
- (instancetype)initWithContentsOfFile:(NSString *)path options:(NSDataReadingOptions)options error:(NSError **)error;
- (instancetype)initWithContentsOfURL:(NSURL *)url options:(NSDataReadingOptions)options error:(NSError **)error;
- (instancetype)initWithBase64Encoding:(NSString *)text;
- (NSString *)base64Encoding;
- (void)enumerateByteRangesUsingBlock:(void (NS_NOESCAPE ^)(const void *bytes, NSRange range, BOOL *stop))block;
@end

#endif
