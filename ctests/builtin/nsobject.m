// NSObject's methods, on instances and on classes.
//@ abis: apple -mac
#include <objc/objc-internal.h>

#include "Root.h"

@protocol Marked
@end

@interface Parent : NSObject <Marked>
@end

@implementation Parent
- (id)second:(id)first of:(id)second { return second; }
- (id)copyWithZone:(struct _NSZone *)zone { return (id)[Parent class]; }
- (id)mutableCopyWithZone:(struct _NSZone *)zone { return (id)[NSObject class]; }
@end

@interface Child : Parent
@end

@implementation Child
@end

// As a class made for key-value observing does.
@interface Disguised : Child
@end

@implementation Disguised
- (Class)class { return [Parent class]; }
@end

int main(void) {
    Class cls = [Child class];
    id child = [Child new], disguised = objc_opt_new([Disguised class]);
    CHECK_EQ(class_getInstanceSize([NSObject class]), 8);
    CHECK([child self] == child && [cls self] == cls && objc_opt_self(child) == child);
    CHECK([child class] == cls && objc_opt_class(child) == cls && objc_opt_class(cls) == cls);
    CHECK([child superclass] == [Parent class] && [cls superclass] == [Parent class]);
    CHECK([child isEqual:child] && ![child isEqual:disguised] && [child hash] == (NSUInteger)child);
    CHECK(![child isProxy] && [child description] == nil && [cls debugDescription] == nil);

    CHECK([child isMemberOfClass:cls] && ![child isMemberOfClass:[Parent class]]);
    CHECK([child isKindOfClass:[Parent class]] && objc_opt_isKindOfClass(child, [Parent class]));
    CHECK([cls isKindOfClass:[NSObject class]] && ![cls isKindOfClass:cls] && [cls isMemberOfClass:object_getClass(cls)]);
    CHECK([cls isSubclassOfClass:[Parent class]] && ![Parent isSubclassOfClass:cls]);
    CHECK(objc_opt_class(disguised) == [Parent class] && !objc_opt_isKindOfClass(disguised, cls));

    CHECK([child conformsToProtocol:@protocol(Marked)] && [cls conformsToProtocol:@protocol(NSObject)]);
    CHECK(![NSObject conformsToProtocol:@protocol(Marked)] && ![child conformsToProtocol:nil]);

    SEL selector = @selector(second:of:);
    CHECK([child respondsToSelector:selector] && objc_opt_respondsToSelector(child, selector));
    CHECK(![cls respondsToSelector:selector] && [cls instancesRespondToSelector:selector]);
    CHECK(![child respondsToSelector:NULL]);
    CHECK([child methodForSelector:selector] == [cls instanceMethodForSelector:selector]);
    CHECK([child performSelector:selector withObject:child withObject:cls] == cls);
    CHECK([cls performSelector:@selector(superclass)] == [Parent class]);

    CHECK([child copy] == [Parent class] && [child mutableCopy] == [NSObject class] && [cls copy] == cls);
    CHECK([cls retain] == cls && [cls retainCount] == NSUIntegerMax);
    [cls release];
    CHECK(objc_isUniquelyReferenced(child) && !objc_isUniquelyReferenced([child retain]));
    [child release];
    [child release];
    [disguised release];
    return 0;
}
