// A class with +_TrivialAllocInit is initialized, but not sent +alloc or -init, even the first time, until one is swizzled.
//@ abis: gnustep
//@ compilers: clang-19
//> initialize Trivial
//> initialize Custom
//> custom alloc
//> trivial alloc
//> swizzled init
#include "Root.h"

@interface Trivial : Root
@end
@implementation Trivial
+ (void)_TrivialAllocInit {}
+ (void)initialize { printf("initialize %s\n", class_getName(self)); }
+ (instancetype)alloc {
    puts("trivial alloc");
    return class_createInstance(self, 0);
}
- (instancetype)init { FAIL("-init was sent"); }
@end

@interface Custom : Trivial
@end
@implementation Custom
+ (instancetype)alloc {
    puts("custom alloc");
    return [super alloc];
}
@end

static id swizzled_init(id self, SEL _cmd) {
    puts("swizzled init");
    return self;
}

int main(void) {
    [[[Trivial alloc] init] release];
    [[Custom alloc] release];
    method_setImplementation(class_getInstanceMethod([Trivial class], @selector(init)), (IMP)swizzled_init);
    [[[Trivial alloc] init] release];
    return 0;
}
