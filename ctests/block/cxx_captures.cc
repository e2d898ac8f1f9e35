// Captured C++ objects are copied and destroyed with their block, and a copy constructor may throw.
//@ needs: blocks
#include <Block.h>

#include "check.h"

static int living;
static bool refuses;

struct Value {
    Value *self = this;
    Value() { living++; }
    Value(const Value &) {
        if (refuses) throw 1;
        living++;
    }
    ~Value() {
        CHECK(self == this);
        living--;
    }
};

int main() {
    bool (^heap)();
    {
        Value constant;
        __block Value variable;
        heap = Block_copy(^{ return constant.self == &constant && variable.self == &variable; });
    }
    CHECK_EQ(living, 2);
    CHECK(heap());
    Block_release(heap);
    CHECK_EQ(living, 0);

    Value constant;
    bool (^stack)() = ^{ return constant.self != nullptr; };
    refuses = true;
    try {
        heap = Block_copy(stack);
        FAIL("the copy did not throw");
    } catch (int) {
        CHECK_EQ(living, 2);
    }
}
