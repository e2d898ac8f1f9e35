/* Keyed archives. */
#ifndef ROBJC_MAC_FOUNDATION_NSKEYEDARCHIVER_H
#define ROBJC_MAC_FOUNDATION_NSKEYEDARCHIVER_H
#pragma GCC system_header

#import <Foundation/NSSet.h>

#include_next <Foundation/NSKeyedArchiver.h>

#define NSKeyedArchiveRootObjectKey @"root"

@class NSError;

/* Foundation declares the delegates' methods on NSObject. */
@protocol NSKeyedArchiverDelegate <NSObject>
@optional
- (id)archiver:(NSKeyedArchiver *)archiver willEncodeObject:(id)object;
- (void)archiver:(NSKeyedArchiver *)archiver didEncodeObject:(id)object;
- (void)archiver:(NSKeyedArchiver *)archiver willReplaceObject:(id)object withObject:(id)replacement;
- (void)archiverWillFinish:(NSKeyedArchiver *)archiver;
- (void)archiverDidFinish:(NSKeyedArchiver *)archiver;
@end

@protocol NSKeyedUnarchiverDelegate <NSObject>
@optional
- (Class)unarchiver:(NSKeyedUnarchiver *)unarchiver cannotDecodeObjectOfClassName:(NSString *)name originalClasses:(NSArray *)names;
- (id)unarchiver:(NSKeyedUnarchiver *)unarchiver didDecodeObject:(id)object;
- (void)unarchiver:(NSKeyedUnarchiver *)unarchiver willReplaceObject:(id)object withObject:(id)replacement;
- (void)unarchiverWillFinish:(NSKeyedUnarchiver *)unarchiver;
- (void)unarchiverDidFinish:(NSKeyedUnarchiver *)unarchiver;
@end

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
