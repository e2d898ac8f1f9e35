// objc_enumerateClasses finds its caller's image even as the last call of a method that the runtime called.
//@ needs: blocks
//> Lister
#include "Root.h"

@interface Lister : Root
@end

@implementation Lister
+ (void)initialize {
    objc_enumerateClasses(NULL, "List", NULL, Nil, ^(Class cls, BOOL *stop) { puts(class_getName(cls)); });
}
@end

int main(void) {
    [Lister class];
    return 0;
}
