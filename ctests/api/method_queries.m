// A method is found through inheritance, listed by its own class alone, and described.
#include "parts/family.h"

int main(void) {
    Method first = class_getInstanceMethod([Child class], @selector(first));
    CHECK(first == class_getInstanceMethod([Parent class], @selector(first)));
    CHECK_STR(sel_getName(method_getName(first)), "first");
    CHECK_STR(method_getTypeEncoding(first), NUMBER_TYPES);
    CHECK(method_getImplementation(first) == class_getMethodImplementation([Child class], @selector(first)));
    CHECK(sel_isEqual(method_getDescription(first)->name, @selector(first)));
    CHECK_STR(method_getDescription(first)->types, NUMBER_TYPES);

    CHECK(!class_getInstanceMethod([Child class], @selector(third)));
    CHECK(!class_getClassMethod([Child class], @selector(first)));
    Method third = class_getClassMethod([Child class], @selector(third));
    CHECK(third && third == class_getInstanceMethod(objc_getMetaClass("Child"), @selector(third)));
    // A class is also an instance of its root class.
    CHECK(class_getClassMethod([Child class], @selector(isKindOfClass:)));

    unsigned count = 9;
    CHECK(class_copyMethodList([Child class], &count) == NULL && count == 0);
    Method *methods = class_copyMethodList([Parent class], &count);
    CHECK(count == 2 && methods[2] == NULL && (methods[0] == first) != (methods[1] == first));
    free(methods);
    return 0;
}
