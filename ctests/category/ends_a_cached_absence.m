// A class that was known to lack a method has it once a category arrives.
//@ plugin: late parts/version.m -DN=1
#include "dynamic.h"
#include "parts/subject.h"

@implementation Subject
@end

@interface Heir : Subject
@end

@implementation Heir
@end

int main(void) {
    id heir = [Heir new];
    for (int pass = 0; pass < 2; pass++) CHECK(![heir respondsToSelector:@selector(version)]);
    open_plugin("./late.so");
    CHECK([heir respondsToSelector:@selector(version)]);
    CHECK_EQ([heir version], 1);
    return 0;
}
