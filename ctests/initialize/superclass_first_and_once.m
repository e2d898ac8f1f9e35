// +initialize comes once, before the first message, superclass first. An inherited one runs again for the subclass.
//> main
//> Parent's for Parent
//> Parent's for Heir
//> Own's for Own
//> greet
//> greet
//> Parent's for Sibling
#include "Root.h"

@interface Parent : Root
@end

@implementation Parent
+ (void)initialize { printf("Parent's for %s\n", class_getName(self)); }
+ (void)greet { puts("greet"); }
@end

@interface Heir : Parent
@end

@implementation Heir
@end

@interface Own : Heir
@end

@implementation Own
+ (void)initialize { printf("Own's for %s\n", class_getName(self)); }
@end

@interface Sibling : Parent
@end

@implementation Sibling
@end

int main(void) {
    puts("main");
    [Own greet];
    [Parent greet];
    [Sibling class];
    return 0;
}
