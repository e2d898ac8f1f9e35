/* A program that gives each OBJC_PRINT_* option something to print. */
#include "Root.h"

@interface Eager : Root
@end

@implementation Eager
+ (void)load {}
- (void)shadowed {}
@end

@interface Eager (Extra)
@end

@implementation Eager (Extra)
+ (void)load {}
- (void)shadowed {}
@end

@interface Lazy : Root
@end

@implementation Lazy
+ (void)initialize {}
@end

@interface Unused : Root
@end

@implementation Unused
@end

int main(void) {
    fputs("main\n", stderr);
    [Lazy class];
    return 0;
}
