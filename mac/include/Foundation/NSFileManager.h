/* Files. */
#ifndef ROBJC_MAC_FOUNDATION_NSFILEMANAGER_H
#define ROBJC_MAC_FOUNDATION_NSFILEMANAGER_H
#pragma GCC system_header

#import <Foundation/NSDictionary.h>
#import <Foundation/NSPathUtilities.h>

/* The class gains a type parameter. Where the installed header only uses the class, the same name is a type. */
typedef id RobjcDirectoryEntry;

#define NSDirectoryEnumerator NSDirectoryEnumerator<RobjcDirectoryEntry>
#define NSEnumerator NSEnumerator<RobjcDirectoryEntry>
#define enumeratorAtPath robjc_untyped_enumeratorAtPath
#define enumeratorAtURL robjc_untyped_enumeratorAtURL
#define contentsOfDirectoryAtURL robjc_untyped_contentsOfDirectoryAtURL
#define contentsOfDirectoryAtPath robjc_untyped_contentsOfDirectoryAtPath
#include_next <Foundation/NSFileManager.h>
#undef NSDirectoryEnumerator
#undef NSEnumerator
#undef enumeratorAtPath
#undef enumeratorAtURL
#undef contentsOfDirectoryAtURL
#undef contentsOfDirectoryAtPath

typedef NSString *NSFileAttributeKey, *NSFileAttributeType;

@interface NSFileManager (RobjcMacTypes)
- (NSArray<NSString *> *)contentsOfDirectoryAtPath:(NSString *)path error:(NSError **)error;
- (NSArray<NSURL *> *)contentsOfDirectoryAtURL:(NSURL *)url
                    includingPropertiesForKeys:(NSArray *)keys
                                       options:(NSDirectoryEnumerationOptions)options
                                         error:(NSError **)error;
- (NSDirectoryEnumerator<NSString *> *)enumeratorAtPath:(NSString *)path;
- (NSDirectoryEnumerator<NSURL *> *)enumeratorAtURL:(NSURL *)url
                         includingPropertiesForKeys:(NSArray *)keys
                                            options:(NSDirectoryEnumerationOptions)options
                                       errorHandler:(BOOL (^)(NSURL *url, NSError *error))handler;
@end

@interface NSFileManager (RobjcMac)
@property(readonly, copy) NSURL *homeDirectoryForCurrentUser, *temporaryDirectory;
- (NSArray<NSURL *> *)URLsForDirectory:(NSSearchPathDirectory)directory inDomains:(NSSearchPathDomainMask)domains;
- (BOOL)setAttributes:(NSDictionary *)attributes ofItemAtPath:(NSString *)path error:(NSError **)error;
- (BOOL)linkItemAtPath:(NSString *)path toPath:(NSString *)newPath error:(NSError **)error;
- (NSString *)destinationOfSymbolicLinkAtPath:(NSString *)path error:(NSError **)error;
- (NSArray<NSString *> *)subpathsOfDirectoryAtPath:(NSString *)path error:(NSError **)error;
@end

#endif
