// A pending cancellation is not acted on inside the runtime, even while that prints under one of its locks.
//@ env: OBJC_PRINT_CLASS_SETUP=YES
//@ stderr: NSConstantString
#include "dynamic.h"
#include "threads.h"

static int has_returned;

static void realize_while_cancelled(long index) {
    pthread_cancel(pthread_self());
    class_getInstanceMethod(objc_getClass("NSConstantString"), sel_registerName("length"));
    STORE(has_returned, 1);
    pthread_testcancel();
    FAIL("the cancellation was lost");
}

int main(void) {
    in_parallel(1, realize_while_cancelled);
    CHECK(LOAD(has_returned));
    make_class(objc_getClass("NSObject"), "Later");
    return 0;
}
