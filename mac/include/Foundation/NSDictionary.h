/* Dictionaries. */
#ifndef ROBJC_MAC_FOUNDATION_NSDICTIONARY_H
#define ROBJC_MAC_FOUNDATION_NSDICTIONARY_H
#pragma GCC system_header

#include_next <Foundation/NSDictionary.h>

@class NSError;

@interface NSDictionary<KeyType, ObjectType> (RobjcMac)
+ (NSDictionary<KeyType, ObjectType> *)dictionaryWithContentsOfURL:(NSURL *)url error:(NSError **)error;
+ (id)sharedKeySetForKeys:(NSArray *)keys;
- (BOOL)writeToURL:(NSURL *)url error:(NSError **)error;
- (void)getObjects:(ObjectType __unsafe_unretained[])objects andKeys:(KeyType __unsafe_unretained[])keys count:(NSUInteger)count;
@end

@interface NSMutableDictionary<KeyType, ObjectType> (RobjcMac)
+ (NSMutableDictionary<KeyType, ObjectType> *)dictionaryWithSharedKeySet:(id)keySet;
@end

#endif
