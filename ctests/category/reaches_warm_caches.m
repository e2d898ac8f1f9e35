// A category of a realized class takes effect at once, in subclasses too, but does not beat a subclass's own method.
//@ sources: parts/subject.m
//@ plugin: late parts/version.m -DN=1
#include "dynamic.h"
#include "parts/subject.h"

@interface Heir : Subject
@end

@implementation Heir
@end

@interface Overrider : Heir
@end

@implementation Overrider
- (long)version { return 100 + [super version]; }
@end

static void check_version(long version) {
    for (int pass = 0; pass < 2; pass++) {
        CHECK_EQ([[Subject new] version], version);
        CHECK_EQ([[Heir new] version], version);
        CHECK_EQ([[Overrider new] version], 100 + version);
        CHECK_EQ([Overrider version], version);
    }
}

int main(void) {
    check_version(0);
    open_plugin("./late.so");
    check_version(1);
    return 0;
}
