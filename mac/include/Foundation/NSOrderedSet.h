/* Ordered sets. */
#ifndef ROBJC_MAC_FOUNDATION_NSORDEREDSET_H
#define ROBJC_MAC_FOUNDATION_NSORDEREDSET_H
#pragma GCC system_header

#include_next <Foundation/NSOrderedSet.h>

@interface NSOrderedSet<ObjectType> (RobjcMac)
+ (instancetype)orderedSetWithOrderedSet:(NSOrderedSet<ObjectType> *)set range:(NSRange)range copyItems:(BOOL)copies;
@end

@interface NSObject (RobjcMacOrderedSets)
- (NSMutableOrderedSet *)mutableOrderedSetValueForKey:(NSString *)key;
- (NSMutableOrderedSet *)mutableOrderedSetValueForKeyPath:(NSString *)keyPath;
@end

#endif
