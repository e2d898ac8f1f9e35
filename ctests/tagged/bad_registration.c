// A tag that does not exist, or is taken, is fatal.
//@ run: 7
//@ abort: tag index 7 is invalid
//@ run: 1
//@ abort: tag index 1 used for two different classes \(was 0x[0-9a-f]+ NSObject, now 0x[0-9a-f]+ Protocol\)
//@ run: 2
//@ env: OBJC_DISABLE_TAGGED_POINTERS=YES
//@ abort: tagged pointers are disabled
#include <objc/objc-internal.h>

#include "check.h"

int main(int count, char **arguments) {
    _objc_registerTaggedPointerClass(1, objc_getClass("NSObject"));
    _objc_registerTaggedPointerClass(1, objc_getClass("NSObject"));
    _objc_registerTaggedPointerClass(atoi(arguments[1]), objc_getClass("Protocol"));
    return 0;
}
