/* Index paths. */
#ifndef ROBJC_MAC_FOUNDATION_NSINDEXPATH_H
#define ROBJC_MAC_FOUNDATION_NSINDEXPATH_H
#pragma GCC system_header

#import <Foundation/NSObject.h>

#define indexPathWithIndex robjc_untyped_indexPathWithIndex
#define indexPathWithIndexes robjc_untyped_indexPathWithIndexes
#include_next <Foundation/NSIndexPath.h>
#undef indexPathWithIndex
#undef indexPathWithIndexes

@interface NSIndexPath (RobjcMacTypes)
+ (instancetype)indexPathWithIndex:(NSUInteger)index;
+ (instancetype)indexPathWithIndexes:(const NSUInteger *)indexes length:(NSUInteger)length;
@end

#endif
