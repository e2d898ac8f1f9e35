// When a Blocks runtime like libdispatch's comes first, its blocks are objects, retain what they capture, and can be
// copied by one runtime and released by the other.
//@ needs: blocks
//@ only: linux native
//@ plugin: dispatch parts/dispatch_runtime.c abi=c -w
//@ env: LD_PRELOAD=./dispatch.so
#include <dlfcn.h>
#include <objc/objc-arc.h>

#include "Tracked.h"

int main(void) {
    Dl_info owner;
    CHECK(dladdr(dlsym(RTLD_DEFAULT, "_Block_copy"), &owner) && strstr(owner.dli_fname, "dispatch"));
    for (int theyCopy = 0; theyCopy < 2; theyCopy++) {
        id captured = [Tracked new], weak;
        id stack = ^{ return captured; };
        id heap = theyCopy ? Block_copy(stack) : objc_retainBlock(stack);
        [captured release];
        CHECK_STR(object_getClassName(heap), "__NSMallocBlock__");
        objc_initWeak(&weak, heap);
        [Block_copy(heap) release];
        Block_release([heap retain]);
        CHECK_EQ(deaths, theyCopy);
        if (theyCopy) [heap release];
        else Block_release(heap);
        CHECK_EQ(deaths, theyCopy + 1);
        CHECK(objc_loadWeakRetained(&weak) == nil);
    }
    return 0;
}
