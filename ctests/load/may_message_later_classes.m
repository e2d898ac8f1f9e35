// A +load can message a class whose own +load is still to come. Each receiver is initialized first.
//> initialize Early
//> initialize Later
//> greet Later
//> load Later
#include "Root.h"

@interface Early : Root
@end

@interface Later : Early
+ (void)greet;
@end

@implementation Early
+ (void)initialize { printf("initialize %s\n", class_getName(self)); }
+ (void)load {
    [Later greet];
    [self class];
}
@end

@implementation Later
+ (void)load { puts("load Later"); }
+ (void)greet { puts("greet Later"); }
@end

int main(void) {
    return 0;
}
