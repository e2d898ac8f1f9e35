// A plugin with a class and a category survives 200 cycles of dlopen and dlclose, on two threads, and loads once.
//@ concurrent
//@ plugin: visitor parts/visitor.m -DN=5
#include "dynamic.h"
#include "parts/host.h"
#include "threads.h"

static long loads;

@implementation Host
+ (long)number { return -1; }
@end

void loaded(Class loader) {
    INCREMENT(loads);
}

static void cycle(long unused) {
    for (int i = 0; i < 200; i++) {
        void *plugin = open_plugin("./visitor.so");
        CHECK_EQ([objc_getClass("Visitor5") number], 5);
        CHECK_EQ(dlclose(plugin), 0);
        CHECK_EQ(send_number((id)[Host class], @selector(visitor5)), 5);
    }
}

int main(void) {
    in_parallel(2, cycle);
    CHECK_EQ(loads, 2);
    return 0;
}
