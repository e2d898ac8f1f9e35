// Other threads wait for the initializing class alone, so +initialize can join a thread that uses another class.
//@ concurrent
//> Other
//> Starter
#include "Root.h"
#include "threads.h"

@interface Other : Root
@end

@implementation Other
+ (void)initialize { puts("Other"); }
@end

static void use_other(long unused) {
    [[Other new] release];
}

@interface Starter : Root
@end

@implementation Starter
+ (void)initialize {
    join(start(use_other, 0));
    puts("Starter");
}
@end

int main(void) {
    [Starter class];
    return 0;
}
