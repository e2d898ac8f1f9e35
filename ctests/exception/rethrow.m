// Clean-ups run once, innermost first, and every way of rethrowing delivers the same object.
#include "Errors.h"

static void cleanUp(const char **name) { step(*name); }

static void withFinally(id object) {
    __attribute__((cleanup(cleanUp), unused)) const char *outer = "outer";
    @try {
        __attribute__((cleanup(cleanUp), unused)) const char *inner = "inner";
        throwObject(object);
    } @finally {
        step("finally");
    }
    FAIL("@finally stopped the exception");
}

static void withRethrows(id object) {
    @try {
        @try {
            withFinally(object);
        } @catch (Error *caught) {
            step("typed");
            @throw;
        }
    } @catch (...) {
        step("untyped");
        @try {
            @throw;
        } @catch (Error *caught) {
            CHECK(caught == object);
            step("nested");
        }
        @throw;
    }
}

static void withAnotherInside(id first, id second) {
    @try {
        throwObject(first);
    } @catch (id outer) {
        @try {
            throwObject(second);
        } @catch (id inner) {
            CHECK(inner == second);
        }
        @throw;
    }
}

static void withReplacement(id first, id second) {
    @try {
        throwObject(first);
    } @finally {
        throwObject(second);
    }
}

static id thrownBy(void (*function)(id, id), id first, id second) {
    @try {
        function(first, second);
    } @catch (id caught) {
        return caught;
    }
    return nil;
}

int main(void) {
    id first = [Error new], second = [Error new];
    for (int round = 0; round < 3; round++) {
        @try {
            withRethrows(first);
        } @catch (Error *caught) {
            CHECK(caught == first);
            step("caught");
        }
        CHECK_STEPS("inner finally outer typed untyped nested caught");
        CHECK(thrownBy(withAnotherInside, first, second) == first);
#if !TEST_ABI_GCC /* gcc abandons the first exception without a word to the runtime. */
        CHECK(thrownBy(withReplacement, first, second) == second);
#endif
    }
    (void)withReplacement;
    [first release];
    [second release];
    CHECK_EQ(deaths, 2);
    return 0;
}
