// Moving an initialized class initializes its new superclass; moving another class does not.
//@ abis: gnustep gnustep1
//> unused moved
//> initialize
//> used moved
#include "Root.h"

@interface Parent : Root
@end
@implementation Parent
+ (void)initialize { puts("initialize"); }
@end

@interface Used : Root
@end
@implementation Used
@end

@interface Unused : Root
@end
@implementation Unused
@end

int main(void) {
    Class parent = objc_lookUpClass("Parent");
    class_setSuperclass(objc_lookUpClass("Unused"), parent);
    puts("unused moved");
    class_setSuperclass([Used class], parent);
    puts("used moved");
    return 0;
}
