// Objects pass through and into C++ frames, and C++ values through Objective-C ones.
//@ sources: parts/cxx_frames.cc:-std=c++17
#include "Errors.h"

void throw_int(int value);
int uncaught_count(void);
void with_destructor(void (*body)(void), void (*log)(const char *));
int with_catch(void (*body)(void), int rethrows);

static id error;

static void throwError(void) { throwObject(error); }

static void throwPastEverything(void) {
    @try {
        with_destructor(throwError, step);
    } @finally {
        step("finally");
    }
}

static void throwIntPastEverything(void) {
    @try {
        throw_int(42);
#if !TEST_ABI_GCC_CLANG /* For GCC's ABI, clang writes @finally just like @catch (id). */
    } @catch (id caught) {
        FAIL("caught as id");
#endif
    } @finally {
        step("finally");
    }
}

#if !TEST_ABI_GCC && !TEST_ABI_GCC_CLANG
static void rethrowInt(void) {
    @try {
        throwError();
    } @catch (id outer) {
        @try {
            throw_int(1);
        } @catch (...) {
            step("swallowed");
        }
        @try {
            throw_int(2);
        } @catch (...) {
            @throw;
        }
    }
}
#endif

int main(void) {
    error = [Error new];
    for (int round = 0; round < 2; round++) {
        @try {
            with_catch(throwPastEverything, 1);
        } @catch (Error *caught) {
            CHECK(caught == error);
            step("caught");
        }
        CHECK_STEPS("destructor finally caught");
        CHECK_EQ(with_catch(throwError, 0), -1);
        CHECK_EQ(with_catch(throwIntPastEverything, 0), 42);
#if !TEST_ABI_GCC_CLANG
        CHECK_STEPS("finally");
#endif
#if !TEST_ABI_GCC && !TEST_ABI_GCC_CLANG
        CHECK_EQ(with_catch(rethrowInt, 0), 2);
        CHECK_STEPS("swallowed");
#endif
        CHECK_EQ(uncaught_count(), 0);
    }
    [error release];
    CHECK_EQ(deaths, 1);
    return 0;
}
