/* URLs. */
#ifndef ROBJC_MAC_FOUNDATION_NSURL_H
#define ROBJC_MAC_FOUNDATION_NSURL_H
#pragma GCC system_header

#import <Foundation/NSDictionary.h>
#import <Foundation/NSRange.h>
#import <Foundation/NSString.h>
#import <Foundation/NSURLHandle.h>

#define pathComponents robjc_untyped_pathComponents
#define queryItems robjc_untyped_queryItems
#include_next <Foundation/NSURL.h>
#undef pathComponents
#undef queryItems

typedef NSString *NSURLResourceKey;

@interface NSURL (RobjcMacTypes)
@property(readonly, copy) NSArray<NSString *> *pathComponents;
@end

@interface NSURLComponents (RobjcMacTypes)
@property(copy) NSArray<NSURLQueryItem *> *queryItems;
@end

@interface NSURL (RobjcMac)
@property(readonly) const char *fileSystemRepresentation NS_RETURNS_INNER_POINTER;
@property(readonly) BOOL hasDirectoryPath;
+ (NSURL *)fileURLWithPath:(NSString *)path relativeToURL:(NSURL *)base;
- (NSDictionary<NSURLResourceKey, id> *)resourceValuesForKeys:(NSArray<NSURLResourceKey> *)keys error:(NSError **)error;
@end

#endif
