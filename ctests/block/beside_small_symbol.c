// A one-word _NSConcreteStackBlock that comes first is never written to, and its blocks can still be copied.
//@ needs: blocks
//@ only: linux native
//@ plugin: small parts/small_symbol.c
//@ run: alone
//@ env: LD_PRELOAD=./small.so
//@ run: ahead of a whole runtime
//@ env: LD_PRELOAD=./small.so:libBlocksRuntime.so.0
#include <Block.h>
#include <objc/objc-arc.h>

#include "check.h"

int main(int count, char **arguments) {
    id heap = objc_retainBlock((id) ^{ return count; });
    CHECK_STR(object_getClassName(heap), "__NSMallocBlock__");
    CHECK_EQ(((int (^)(void))heap)(), count);
    objc_release(heap);
    for (int word = 0; word < 8; word++) CHECK(_NSConcreteStackBlock[word] == NULL);
    return 0;
}
