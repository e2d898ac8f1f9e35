// A hook can supply a class that the table lacks, and is not asked for one that it has.
#include "dynamic.h"

static objc_hook_getClass previous;
static long calls;

static BOOL supply(const char *name, Class *result) {
    calls++;
    if (strcmp(name, "OnDemand") != 0) return previous(name, result);
    *result = make_class(objc_getClass("NSObject"), name);
    return YES;
}

int main(void) {
    objc_setHook_getClass(supply, &previous);
    CHECK(objc_getClass("Nowhere") == Nil);
    CHECK_EQ(calls, 1);
    CHECK_STR(class_getName(objc_getClass("OnDemand")), "OnDemand");
    calls = 0;
    CHECK(objc_getClass("OnDemand") && objc_getClass("NSObject"));
    CHECK_EQ(calls, 0);
    return 0;
}
