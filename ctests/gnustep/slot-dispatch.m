// Code that sends every message through a slot gets the same answers, nil's included.
//@ abis: gnustep gnustep1
//@ flags: -fobjc-legacy-dispatch -Xclang -fobjc-dispatch-method=legacy
#include "Root.h"

struct Big {
    long words[8];
};

@interface Parent : Root
@end
@implementation Parent
+ (int)kind { return 1; }
- (long double)precise { return 1.5L; }
- (struct Big)big { return (struct Big){{[7] = 7}}; }
@end

@interface Child : Parent
@end
@implementation Child
+ (int)kind { return [super kind] + 1; }
- (long double)precise { return [super precise] * 2; }
@end

int main(void) {
    Child *object = [Child new], *volatile nothing = nil;
    for (int i = 0; i < 20; i++) {
        CHECK([Child kind] == 2 && [object precise] == 3 && [object big].words[7] == 7);
        CHECK([nothing precise] == 0 && [nothing big].words[7] == 0 && [nothing self] == nil);
    }
    [object release];
    return 0;
}
