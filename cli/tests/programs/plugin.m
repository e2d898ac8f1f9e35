/* A plug-in for app.m, in Apple's ABI. */
#include "people.h"

@interface Grump : Root
@end
@implementation Grump
+ (void)initialize { @throw self; }
@end

@implementation Person (Plugin)
+ (void)load {
    @try {
        [Grump new];
    } @catch (id grump) {
        class_replaceMethod(self, @selector(rest), imp_implementationWithBlock(^(id person) { return "block"; }), "*@:");
    }
}
- (const char *)greet { return "Person(Plugin)"; }
@end
