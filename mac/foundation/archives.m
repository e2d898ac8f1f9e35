// The newer ways to make and read a keyed archive.
#import "failure.h"
#include <objc/runtime.h>

#define IMPLEMENT_SECURE(class) @implementation class (RobjcMacSecure) +(BOOL)supportsSecureCoding { return YES; } @end
ROBJC_SECURE_CLASSES(IMPLEMENT_SECURE)

static char dataKey;

@implementation NSKeyedArchiver (RobjcMac)
- (instancetype)initRequiringSecureCoding:(BOOL)secure {
    NSMutableData *data = [NSMutableData data];
    self = [self initForWritingWithMutableData:data];
    self.requiresSecureCoding = secure;
    objc_setAssociatedObject(self, &dataKey, data, OBJC_ASSOCIATION_RETAIN);
    return self;
}

- (NSData *)encodedData {
    NSData *data = objc_getAssociatedObject(self, &dataKey);
    if (data && !data.length) [self finishEncoding];
    return data;
}
@end

// Refuses a class that the caller did not allow, before any of its code runs.
@interface RobjcSecureUnarchiver : NSKeyedUnarchiver
@end

@implementation RobjcSecureUnarchiver {
@public
    NSSet<Class> *_allowed;
}

static BOOL isAllowed(Class found, id<NSFastEnumeration> allowed) {
    for (Class each in allowed) {
        if ([found isSubclassOfClass:each]) return YES;
    }
    return NO;
}

- (Class)classForClassName:(NSString *)name {
    Class found = [super classForClassName:name] ?: [NSKeyedUnarchiver classForClassName:name] ?: NSClassFromString(name);
    if (found && !isAllowed(found, _allowed) && !isAllowed(found, @[NSData.class, NSNumber.class, NSString.class])) {
        [NSException raise:NSInvalidUnarchiveOperationException format:@"the archive holds a %@, which is not allowed there", name];
    }
    return found;
}

- (id)decodeObjectOfClass:(Class)allowed forKey:(NSString *)key { return [self decodeObjectOfClasses:[NSSet setWithObject:allowed] forKey:key]; }

- (id)decodeObjectOfClasses:(NSSet *)allowed forKey:(NSString *)key {
    NSSet *outer = _allowed;
    _allowed = allowed;
    @try {
        id object = [self decodeObjectForKey:key];
        if (object && !isAllowed([object class], allowed)) {
            [NSException raise:NSInvalidUnarchiveOperationException format:@"the value for '%@' is a %@, which is not allowed there", key, [object class]];
        }
        return object;
    } @finally {
        _allowed = outer;
    }
}
@end

static id decodeRoot(Class unarchiverClass, NSData *data, NSError **error, id (^decode)(NSKeyedUnarchiver *)) {
    NSKeyedUnarchiver *unarchiver = [[[unarchiverClass alloc] initForReadingFromData:data error:error] autorelease];
    if (!unarchiver) return nil;
    @try {
        id root = [[decode(unarchiver) retain] autorelease];
        [unarchiver finishDecoding];
        if (!root) failWithCode(error, NSCoderValueNotFoundError, @"the archive has no root object");
        return root;
    } @catch (NSException *exception) {
        return failWithCode(error, NSCoderReadCorruptError, exception.reason), nil;
    }
}

@implementation NSKeyedUnarchiver (RobjcMac)
+ (id)unarchivedObjectOfClass:(Class)allowed fromData:(NSData *)data error:(NSError **)error {
    return [self unarchivedObjectOfClasses:[NSSet setWithObject:allowed] fromData:data error:error];
}

+ (id)unarchivedObjectOfClasses:(NSSet<Class> *)allowed fromData:(NSData *)data error:(NSError **)error {
    return decodeRoot(RobjcSecureUnarchiver.class, data, error, ^(NSKeyedUnarchiver *unarchiver) {
        return [unarchiver decodeObjectOfClasses:allowed forKey:NSKeyedArchiveRootObjectKey];
    });
}

+ (id)unarchiveTopLevelObjectWithData:(NSData *)data error:(NSError **)error {
    return decodeRoot(self, data, error, ^(NSKeyedUnarchiver *unarchiver) {
        unarchiver.requiresSecureCoding = NO;
        return [unarchiver decodeObjectForKey:NSKeyedArchiveRootObjectKey];
    });
}

- (instancetype)initForReadingFromData:(NSData *)data error:(NSError **)error {
    id archive = data.length ? [NSPropertyListSerialization propertyListWithData:data options:0 format:NULL error:NULL] : nil;
    if (![archive isKindOfClass:NSDictionary.class] || ![archive[@"$objects"] isKindOfClass:NSArray.class] ||
        ![archive[@"$top"] isKindOfClass:NSDictionary.class]) {
        [self release];
        return failWithCode(error, NSCoderReadCorruptError, @"the data is no keyed archive"), nil;
    }
    self = [self initForReadingWithData:data];
    self.requiresSecureCoding = YES;
    return self;
}
@end
