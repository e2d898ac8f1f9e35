/* A program for checking an installation. It builds under every ABI. */
#include <objc/runtime.h>
#include <stdio.h>

#ifndef __ROBJC__
#error "These are another runtime's headers."
#endif

OBJC_ROOT_CLASS
@interface Greeter {
    Class isa;
}
@end

@implementation Greeter
@end

static char key;

@interface Greeter (Name)
+ (const char *)name;
@end

@implementation Greeter (Name)
+ (void)load {
    objc_setAssociatedObject(self, &key, self, OBJC_ASSOCIATION_ASSIGN);
}

+ (const char *)name {
    return class_getName((Class)objc_getAssociatedObject(self, &key));
}
@end

int main(void) {
    printf("hello from %s\n", [Greeter name]);
    return 0;
}
