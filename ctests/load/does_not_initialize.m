// +load is called directly, so it does not cause +initialize.
//> load
//> main
//> initialize
#include "Root.h"

@interface Loader : Root
@end

@implementation Loader
+ (void)load { puts("load"); }
+ (void)initialize { puts("initialize"); }
@end

int main(void) {
    puts("main");
    [Loader class];
    return 0;
}
