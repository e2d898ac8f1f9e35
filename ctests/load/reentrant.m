// An image opened by a +load only queues its own. The outer loop drains the classes, makes one pass over the
// categories, and repeats.
//@ plugin: first parts/inner.m -DCLASS=First
//@ plugin: second parts/inner.m -DCLASS=Second
//> Outer
//> First
//> Outer(Extra)
//> First(Extra)
//> Second
//> Second(Extra)
//> main
#include "Root.h"
#include "dynamic.h"

@interface Outer : Root
@end

@implementation Outer
+ (void)load {
    open_plugin("./first.so");
    CHECK(objc_lookUpClass("First"));
    puts("Outer");
}
@end

@interface Outer (Extra)
@end

@implementation Outer (Extra)
+ (void)load {
    open_plugin("./second.so");
    puts("Outer(Extra)");
}
@end

int main(void) {
    puts("main");
    return 0;
}
