// In Objective-C++, clauses of either language catch exceptions of either, and C++'s view of them stays right.
//@ abis: apple gnustep gnustep1
//@ flags: -std=c++14 -Wno-deprecated-declarations
#include <exception>
#include <stdexcept>

#include "Errors.h"

struct Witness {
    ~Witness() { step(std::uncaught_exception() ? "unwinding" : "leaving"); }
};

struct Padding {
    virtual ~Padding() {}
    long padding = 0;
};

struct Failure : Padding, std::runtime_error {
    Failure() : std::runtime_error("failure") {}
};

template <class T> __attribute__((noinline)) static void throwValue(T value) { throw value; }

static void objectInCxxClauses(id error) {
    try {
        try {
            Witness witness;
            throwObject(error);
        } catch (int) {
            FAIL("caught as int");
        } catch (void *) {
            FAIL("caught as void *");
        } catch (const std::exception &) {
            FAIL("caught as std::exception");
        } catch (Unrelated *) {
            FAIL("caught as Unrelated");
        } catch (Error *caught) {
            Witness witness;
            CHECK(caught == error);
        }
        throw error;
    } catch (...) {
        @try {
            throw;
        } @catch (id caught) {
            CHECK(caught == error);
            step("id");
        }
    }
    CHECK_STEPS("unwinding leaving id");
}

static void valueInObjectiveCClauses() {
    try {
        @try {
            Witness witness;
            throwValue(Failure());
        } @catch (id caught) {
            FAIL("caught as id");
        } @finally {
            step("finally");
        }
    } catch (const std::runtime_error &caught) {
        step(caught.what());
    }
    try {
        @try {
            throwValue("text");
        } @catch (...) {
            step("anything");
            @throw;
        }
    } catch (const char *caught) {
        step(caught);
    }
    CHECK_STEPS("unwinding finally failure anything text");
}

static void objectThroughFinally(id error) {
    try {
        @try {
            throwObject(error);
        } @finally {
            step("finally");
        }
    } catch (id caught) {
        step(object_getClassName(caught));
    }
    CHECK_STEPS("finally FileError");
}

static void objectKeptForLater(id error) {
    std::exception_ptr kept;
    @try {
        throwObject(error);
    } @catch (Error *caught) {
        kept = std::current_exception();
    }
    for (int round = 0; round < 2; round++) {
        @try {
            std::rethrow_exception(kept);
        } @catch (FileError *caught) {
            CHECK(caught == error);
            step("again");
        }
    }
    CHECK_STEPS("again again");
}

static void specified(int value) throw(char, int) {
    @try {
        throwValue(value);
    } @catch (Unrelated *caught) {
        FAIL("caught as Unrelated");
    }
}

static void specifiedWrongly() throw(char, const char *) {
    @try {
        throwValue(1);
    } @catch (Unrelated *caught) {
        FAIL("caught as Unrelated");
    }
}

static void exceptionSpecifications() {
    std::set_unexpected([] { throw "unexpected"; });
    try {
        specified(1);
    } catch (int) {
        step("allowed");
    }
    try {
        specifiedWrongly();
    } catch (const char *caught) {
        step(caught);
    }
    CHECK_STEPS("allowed unexpected");
}

int main() {
    id error = [FileError new];
    objectInCxxClauses(error);
    valueInObjectiveCClauses();
    objectThroughFinally(error);
    objectKeptForLater(error);
    exceptionSpecifications();
    CHECK(!std::uncaught_exception() && !std::current_exception());
    [error release];
    CHECK_EQ(deaths, 1);
}
