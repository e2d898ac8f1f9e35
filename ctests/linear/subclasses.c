// 10,000 subclasses of one class, made and then disposed of, oldest first.
//@ costly
//@ levels: 2
#include "cost.h"
#include "dynamic.h"

static void make_and_dispose(long count) {
    Class *classes = malloc(count * sizeof(Class)), root = objc_getClass("NSObject");
    for (long i = 0; i < count; i++) classes[i] = make_numbered_class(root, "Made", i);
    for (long i = 0; i < count; i++) objc_disposeClassPair(classes[i]);
    CHECK(objc_getClass("Made0") == Nil);
}

int main(void) {
    objc_getClass("NSObject");
    check_linear(make_and_dispose, 10000);
    return 0;
}
