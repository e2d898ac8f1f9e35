/* Keyed archives. */
#ifndef ROBJC_MAC_FOUNDATION_NSKEYEDARCHIVER_H
#define ROBJC_MAC_FOUNDATION_NSKEYEDARCHIVER_H
#pragma GCC system_header

#import <Foundation/NSSet.h>

#include_next <Foundation/NSKeyedArchiver.h>

#define NSKeyedArchiveRootObjectKey @"root"

@class NSError;

@interface NSKeyedArchiver (RobjcMac)
@property(readonly) NSData *encodedData;
- (instancetype)initRequiringSecureCoding:(BOOL)secure;
@end

@interface NSKeyedUnarchiver (RobjcMac)
+ (id)unarchivedObjectOfClass:(Class)allowed fromData:(NSData *)data error:(NSError **)error;
+ (id)unarchivedObjectOfClasses:(NSSet<Class> *)allowed fromData:(NSData *)data error:(NSError **)error;
+ (id)unarchiveTopLevelObjectWithData:(NSData *)data error:(NSError **)error;
- (instancetype)initForReadingFromData:(NSData *)data error:(NSError **)error;
@end

#endif
