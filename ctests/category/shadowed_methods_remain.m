// As the method lists go from one to many, every version stays listed, newest first, and can be called.
//@ sources: parts/subject.m
//@ plugin: 1 parts/version.m -DN=1
//@ plugin: 2 parts/version.m -DN=2
//@ plugin: 3 parts/version.m -DN=3
#include "dynamic.h"
#include "parts/subject.h"

static void check_versions(id receiver, long newest) {
    unsigned count;
    Method *methods = class_copyMethodList(object_getClass(receiver), &count);
    CHECK_EQ(count, newest + 1);
    for (unsigned i = 0; i < count; i++) {
        CHECK(sel_isEqual(method_getName(methods[i]), @selector(version)));
        CHECK_EQ(call_number(method_getImplementation(methods[i]), receiver, @selector(version)), newest - i);
    }
    CHECK(class_getInstanceMethod(object_getClass(receiver), @selector(version)) == methods[0]);
    free(methods);
}

int main(void) {
    const char *plugins[] = {NULL, "./1.so", "./2.so", "./3.so"};
    for (long newest = 0; newest < 4; newest++) {
        if (plugins[newest]) open_plugin(plugins[newest]);
        check_versions([Subject new], newest);
        check_versions((id)[Subject class], newest);
    }
    return 0;
}
