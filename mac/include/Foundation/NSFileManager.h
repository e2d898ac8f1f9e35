/* Files. */
#ifndef ROBJC_MAC_FOUNDATION_NSFILEMANAGER_H
#define ROBJC_MAC_FOUNDATION_NSFILEMANAGER_H
#pragma GCC system_header

#import <Foundation/NSDictionary.h>
#import <Foundation/NSPathUtilities.h>

/* The class gains a type parameter. Where the installed header only uses the class, the same name is a type. */
typedef id RobjcDirectoryEntry;

#define NSDirectoryEnumerator NSDirectoryEnumerator<RobjcDirectoryEntry>
#define contentsOfDirectoryAtPath robjc_untyped_contentsOfDirectoryAtPath
#include_next <Foundation/NSFileManager.h>
#undef NSDirectoryEnumerator
#undef contentsOfDirectoryAtPath

typedef NSString *NSFileAttributeKey, *NSFileAttributeType;

@interface NSFileManager (RobjcMacTypes)
- (NSArray<NSString *> *)contentsOfDirectoryAtPath:(NSString *)path error:(NSError **)error;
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
