// An object thrown through C++, Objective-C++ and Objective-C frames runs each clean-up once, innermost first.
//@ abis: apple gnustep gnustep1
//@ sources: parts/cxx_frames.cc:-std=c++17 parts/objcxx_frames.mm
#include "Errors.h"

void with_destructor(void (*body)(void), void (*log)(const char *));
void with_destructor_and_finally(void (*body)(void), void (*log)(const char *));

static id error;

static void innermost(void) { throwObject(error); }
static void in_cxx(void) { with_destructor(innermost, step); }

static void in_objc(void) {
    @try {
        with_destructor_and_finally(in_cxx, step);
    } @finally {
        step("finally");
    }
}

int main(void) {
    for (int round = 0; round < 3; round++) {
        error = [Error new];
        @try {
            in_objc();
        } @catch (Error *caught) {
            CHECK(caught == error);
            step("caught");
        }
        CHECK_STEPS("destructor Objective-C++ finally Objective-C++ destructor finally caught");
        [error release];
    }
    return 0;
}
