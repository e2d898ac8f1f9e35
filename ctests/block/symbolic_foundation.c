// A Foundation whose linker bound its calls to its own stubs still copies and releases blocks, and adopts them.
//@ needs: blocks
//@ only: linux
//@ library: stubs parts/stub_foundation.m abi=gcc -Wl,-Bsymbolic-functions
#include <Block_private.h>
#include <objc/runtime.h>

#include "check.h"

void *keep(const void *block);
void letGo(const void *block);

static int deaths;

static void countDeath(const void *block) { deaths++; }

int main(int count, char **arguments) {
    _Block_use_RR2(&(Block_callbacks_RR){sizeof(Block_callbacks_RR), NULL, NULL, countDeath});
    __block int calls = 0;
    int (^stack)(void) = ^{ return ++calls; }, (^heap)(void) = keep(stack);
    CHECK(heap != stack && heap() == 1 && calls == 1);
    CHECK_STR(object_getClassName((id)stack), "__NSStackBlock__");
    CHECK(class_getSuperclass(objc_getClass("_NSBlock")) == objc_getClass("StubRoot"));
    letGo(heap);
    CHECK_EQ(deaths, 1);

    // As gcc's programs make them: it has no descriptor to copy it by.
    struct Block_layout byHand = {0};
    CHECK(keep(&byHand) == &byHand);
    return 0;
}
