// An uncaught exception reaches the handler once, and then ends the program with a line that names its class.
//@ run: plain
//@ abort: ^objc\[\d+\]: terminating due to uncaught exception of class FileError$
//@ run: handled
//> handling FileError
//@ abort: uncaught exception of class FileError
//@ run: rethrown
//> finally
//> handling FileError
//@ abort: uncaught exception of class FileError
//@ run: terminate
//@[macos] abort: libc\+\+abi: terminating
//@[-mac,-macos] abort: terminating with no exception being handled
//@[mac] abort: terminate called without an active exception
//@ run: rethrow
//@ abort: objc_exception_rethrow was called with no exception being handled
#include "Errors.h"

static objc_uncaught_exception_handler original;

static void handle(id object) {
    printf("handling %s\n", object_getClassName(object));
    original(object);
}

int main(int count, char **arguments) {
    if (!strcmp(arguments[1], "terminate")) objc_terminate();
    if (!strcmp(arguments[1], "rethrow")) objc_exception_rethrow();
    if (strcmp(arguments[1], "plain")) original = objc_setUncaughtExceptionHandler(handle);
    if (strcmp(arguments[1], "rethrown")) throwObject([FileError new]);
    @try {
        throwObject([FileError new]);
    } @catch (...) {
        puts("finally");
        @throw;
    }
    return 0;
}
