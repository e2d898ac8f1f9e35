/* Index sets. */
#ifndef ROBJC_MAC_FOUNDATION_NSINDEXSET_H
#define ROBJC_MAC_FOUNDATION_NSINDEXSET_H
#pragma GCC system_header

#import <Foundation/NSObject.h>
#import <Foundation/NSRange.h>

@protocol RobjcIndexSetFactories
@optional
+ (instancetype)indexSet;
+ (instancetype)indexSetWithIndex:(NSUInteger)index;
+ (instancetype)indexSetWithIndexesInRange:(NSRange)range;
@end

#define NSCopying NSCopying, RobjcIndexSetFactories
#include_next <Foundation/NSIndexSet.h>
#undef NSCopying

@interface NSIndexSet (RobjcMac)
- (NSUInteger)indexPassingTest:(BOOL (NS_NOESCAPE ^)(NSUInteger index, BOOL *stop))test;
- (NSIndexSet *)indexesPassingTest:(BOOL (NS_NOESCAPE ^)(NSUInteger index, BOOL *stop))test;
- (void)enumerateRangesUsingBlock:(void (NS_NOESCAPE ^)(NSRange range, BOOL *stop))block;
- (void)enumerateRangesWithOptions:(NSEnumerationOptions)options usingBlock:(void (NS_NOESCAPE ^)(NSRange range, BOOL *stop))block;
@end

#endif
