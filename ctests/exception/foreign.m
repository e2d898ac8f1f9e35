// Another language's exception runs @finally, is caught only by @catch (...), and is deleted once.
// libobjc2's hook wraps it in an object for a clause that names the wrapper's class.
//@ abis: apple gnustep gnustep1
#include <unwind.h>

#include "Errors.h"

static struct _Unwind_Exception foreign;

static void deleted(_Unwind_Reason_Code reason, struct _Unwind_Exception *exception) { step("deleted"); }

static void raiseForeign(void) {
    foreign.exception_class = 42;
    foreign.exception_cleanup = deleted;
    @try {
        FAIL("not caught: %d", _Unwind_RaiseException(&foreign));
    } @catch (id caught) {
        FAIL("caught as id");
    } @finally {
        step("finally");
    }
}

#if !TEST_ABI_APPLE
#include <objc/hooks.h>

@interface Wrapper : Root
@end

@implementation Wrapper
+ (id)exceptionWithForeignException:(struct _Unwind_Exception *)exception {
    CHECK(exception == &foreign);
    return [self new];
}
- (void)rethrow {
    [self release];
    _Unwind_Resume_or_Rethrow(&foreign);
}
@end

static Class chooseWrapper(int64_t exceptionClass) { return exceptionClass == 42 ? [Wrapper class] : Nil; }
#endif

int main(void) {
    @try {
        @try {
            raiseForeign();
        } @catch (...) {
            @try {
                @throw;
            } @catch (...) {
                step("nested");
            }
            @throw;
        }
    } @catch (...) {
        step("caught");
    }
    CHECK_STEPS("finally nested caught deleted");

#if !TEST_ABI_APPLE
    _objc_class_for_boxing_foreign_exception = chooseWrapper;
    @try {
        @try {
            raiseForeign();
        } @catch (Unrelated *caught) {
            FAIL("caught as Unrelated");
        } @catch (Wrapper *caught) {
            step(object_getClassName(caught));
            @throw;
        }
    } @catch (...) {
        step("caught");
    }
    CHECK_STEPS("finally Wrapper caught deleted");
#endif
    return 0;
}
