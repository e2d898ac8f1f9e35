/* Sort descriptors. */
#ifndef ROBJC_MAC_FOUNDATION_NSSORTDESCRIPTOR_H
#define ROBJC_MAC_FOUNDATION_NSSORTDESCRIPTOR_H
#pragma GCC system_header

#import <Foundation/NSArray.h>
#import <Foundation/NSSet.h>

@class NSString;

@protocol RobjcSortDescriptorFactories
@optional
+ (instancetype)sortDescriptorWithKey:(NSString *)key ascending:(BOOL)ascending;
+ (instancetype)sortDescriptorWithKey:(NSString *)key ascending:(BOOL)ascending comparator:(NSComparator)comparator;
+ (instancetype)sortDescriptorWithKey:(NSString *)key ascending:(BOOL)ascending selector:(SEL)selector;
@end

#define NSCopying NSCopying, RobjcSortDescriptorFactories
#include_next <Foundation/NSSortDescriptor.h>
#undef NSCopying

#endif
