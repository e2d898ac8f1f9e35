/* Arrays. */
#ifndef ROBJC_MAC_FOUNDATION_NSARRAY_H
#define ROBJC_MAC_FOUNDATION_NSARRAY_H
#pragma GCC system_header

#include_next <Foundation/NSArray.h>

@class NSError;

@interface NSArray<ObjectType> (RobjcMac)
+ (NSArray<ObjectType> *)arrayWithContentsOfURL:(NSURL *)url error:(NSError **)error;
- (BOOL)writeToURL:(NSURL *)url error:(NSError **)error;
@end

#endif
