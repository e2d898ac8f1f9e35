// The lists of classes hold unused and made classes, once each, and no metaclass or unregistered class.
#include "Root.h"
#include "dynamic.h"

@interface Unused : Root
@end

@implementation Unused
@end

static long times_listed(const char *name) {
    unsigned count;
    long times = 0;
    Class *classes = objc_copyClassList(&count);
    CHECK(classes[count] == Nil);
    CHECK_EQ(objc_getClassList(NULL, 0), count);
    for (unsigned i = 0; i < count; i++) {
        CHECK(!class_isMetaClass(classes[i]));
        times += strcmp(class_getName(classes[i]), name) == 0;
    }
    free(classes);
    return times;
}

int main(void) {
    CHECK_EQ(times_listed("Unused"), 1);
    Class made = objc_allocateClassPair([Root class], "Made", 0);
    CHECK_EQ(times_listed("Made"), 0);
    objc_registerClassPair(made);
    CHECK_EQ(times_listed("Made"), 1);
    objc_disposeClassPair(made);
    CHECK_EQ(times_listed("Made"), 0);

    Class few[2] = {Nil, Nil};
    CHECK(objc_getClassList(few, 1) >= 1);
    CHECK(few[0] != Nil && few[1] == Nil);
    return 0;
}
