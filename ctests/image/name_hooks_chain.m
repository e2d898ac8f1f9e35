// A hook in front of class_getImageName answers, or passes the question on until the runtime does.
#include "Root.h"
#include "dynamic.h"

static Class near, far;
static objc_hook_getImageName before_first, before_second;

static BOOL first(Class cls, const char **name) { return cls == far ? (*name = "far", YES) : before_first(cls, name); }
static BOOL second(Class cls, const char **name) { return cls == near ? (*name = "near", YES) : before_second(cls, name); }

int main(void) {
    near = make_class([Root class], "Near");
    far = make_class([Root class], "Far");
    const char *own = class_getImageName([Root class]);
    CHECK(own != NULL);
    objc_setHook_getImageName(first, &before_first);
    CHECK_STR(class_getImageName(near), NULL);
    objc_setHook_getImageName(second, &before_second);
    CHECK_STR(class_getImageName(near), "near");
    CHECK_STR(class_getImageName(far), "far");
    CHECK_STR(class_getImageName([Root class]), own);
    return 0;
}
