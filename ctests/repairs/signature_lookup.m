// A signature is found for a method that is resolved late, or that only a protocol declares.
//@ abis: mac
//@ needs: arc blocks foundation
//@ no-valgrind: Foundation's faults are run on purpose
//@ run: repaired
//@ run: unrepaired
//@ env: ROBJC_SKIP_REPAIRS=signature_lookup
#include "Claim.h"

@protocol Inner
@optional
- (double)optional;
+ (float)optional;
@end

@protocol Outer <Inner>
@end

@interface Base : NSObject <Outer>
@end

@implementation Base
@end

@interface Record : Base
@end

static BOOL add(Class owner, SEL selector) {
    return sel_isEqual(selector, @selector(late)) && class_addMethod(owner, selector, imp_implementationWithBlock(^{ return 1; }), "i@:");
}

#define RESOLVERS \
    +(BOOL)resolveInstanceMethod : (SEL)selector { return add(self, selector); } \
    +(BOOL)resolveClassMethod : (SEL)selector { return add(object_getClass(self), selector); }

@implementation Record
RESOLVERS
@end

@implementation NSNull (Resolving)
RESOLVERS
@end

static BOOL returns(NSMethodSignature *signature, char type) {
    return signature && *[signature methodReturnType] == type;
}

int main(void) {
    CLAIM("a resolved instance method", { return returns([[NSNull null] methodSignatureForSelector:@selector(late)], 'i'); });
    CLAIM("a resolved class method", { return returns([NSNull methodSignatureForSelector:@selector(late)], 'i'); });
    CLAIM("optional methods", {
        return returns([[Record new] methodSignatureForSelector:@selector(optional)], 'd') &&
               returns([Record instanceMethodSignatureForSelector:@selector(optional)], 'd') &&
               returns([Record methodSignatureForSelector:@selector(optional)], 'f') && ![Record methodSignatureForSelector:@selector(none)];
    });
    // For the program's own classes, the runtime asks the resolver when Foundation calls class_respondsToSelector.
    @autoreleasepool {
        CHECK(returns([[Record new] methodSignatureForSelector:@selector(late)], 'i'));
    }
}
