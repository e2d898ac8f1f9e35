// With C++ in the program, its terminate handler comes after the uncaught exception handler, whoever gives up.
//@ abis: apple gnustep gnustep1
//@ exit: 7
//@ stderr-not: recursively
//@ run: throw
//> handling Error
//> terminating with an exception
//@ run: rethrow
//> handling Error
//> terminating with an exception
//@ run: noexcept
//> handling Error
//> terminating with an exception
//@ run: terminate
//> terminating
#include <exception>

#include "Errors.h"

static void (*volatile indirect)(id) = throwObject;

static void promise(id object) noexcept { indirect(object); }

int main(int, char **arguments) {
    std::set_terminate([] {
        puts(std::current_exception() ? "terminating with an exception" : "terminating");
        _exit(7);
    });
    objc_setUncaughtExceptionHandler([](id object) { printf("handling %s\n", object_getClassName(object)); });
    if (!strcmp(arguments[1], "terminate")) objc_terminate();
    if (!strcmp(arguments[1], "noexcept")) promise([Error new]);
    if (!strcmp(arguments[1], "throw")) throwObject([Error new]);
    try {
        throwObject([Error new]);
    } catch (...) {
        throw;
    }
}
