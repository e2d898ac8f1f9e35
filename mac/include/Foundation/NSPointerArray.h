/* Pointer arrays. */
#ifndef ROBJC_MAC_FOUNDATION_NSPOINTERARRAY_H
#define ROBJC_MAC_FOUNDATION_NSPOINTERARRAY_H
#pragma GCC system_header

#import <Foundation/NSArray.h>
#import <Foundation/NSPointerFunctions.h>

#define strongObjectsPointerArray robjc_untyped_strongObjectsPointerArray
#define weakObjectsPointerArray robjc_untyped_weakObjectsPointerArray
#include_next <Foundation/NSPointerArray.h>
#undef strongObjectsPointerArray
#undef weakObjectsPointerArray

@interface NSPointerArray (RobjcMacTypes)
+ (NSPointerArray *)strongObjectsPointerArray;
+ (NSPointerArray *)weakObjectsPointerArray;
@end

#endif
