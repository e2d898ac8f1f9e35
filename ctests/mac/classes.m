// Foundation's classes are superclasses, receivers and the subjects of categories. A macro brings their ivars within reach.
//@ abis: mac
//@ compilers: clang clang-19
#import <Foundation/Foundation.h>

#include "check.h"

@interface Outlet : NSPort
@property int number;
@end

@implementation Outlet
- (void)adopt:(id)other { _delegate = other; }
- (long)delegateOffset { return (char *)&_delegate - (char *)&isa; }
@end

@interface Stand : NSProxy
@end

@implementation Stand
- (NSMethodSignature *)methodSignatureForSelector:(SEL)selector { return [@"" methodSignatureForSelector:selector]; }
- (void)forwardInvocation:(NSInvocation *)invocation { [invocation invokeWithTarget:@"four"]; }
@end

@interface NSObject (Depth)
@property(readonly) int depth;
+ (int)depth;
@end

@implementation NSObject (Depth)
- (int)depth { return 1; }
+ (int)depth { return 10; }
@end

@implementation NSString (Depth)
- (int)depth { return [super depth] + 1; }
+ (int)depth { return [super depth] + 10; }
@end

int main(void) {
    @autoreleasepool {
        CHECK([NSObject class] == objc_getClass("NSObject"));
        CHECK([NSString superclass] == [NSObject class]);
        CHECK([Outlet superclass] == [NSPort class]);
        CHECK(object_getClass(object_getClass([Outlet class])) == object_getClass([NSObject class]));
        CHECK(object_getClass(object_getClass([Stand class])) == object_getClass([NSProxy class]));

        Outlet *outlet = [[Outlet new] autorelease];
        outlet.number = 7;
        [outlet adopt:[NSNull null]];
        CHECK([outlet delegate] == [NSNull null]);
        CHECK_EQ([outlet delegateOffset], ivar_getOffset(class_getInstanceVariable([NSPort class], "_delegate")));
        CHECK_EQ([[outlet valueForKey:@"number"] intValue], 7);
        [outlet adopt:nil];

        CHECK_EQ([(NSString *)[[Stand alloc] autorelease] length], 4);
        CHECK_EQ(@"text".depth, 2);
        CHECK_EQ([NSString depth], 20);
        CHECK_STR(property_getAttributes(class_getProperty([NSObject class], "depth")), "Ti,R");
    }
    return 0;
}
