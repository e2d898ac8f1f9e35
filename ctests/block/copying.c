// Copying a block moves it, the blocks it captures and its __block variables to the heap, once.
//@ needs: blocks
#include <Block.h>
#include <Block_private.h>
#include <stdint.h>

#include "check.h"

typedef int (^Counter)(void);

static Counter makeCounter(int start, Counter *peek) {
    __block int count = start;
    Counter read = ^{ return count; };
    *peek = Block_copy(read);
    Counter next = Block_copy(^{ return count++, read(); });
    count += 100;
    return next;
}

static int factorial(int number) {
    __block int (^recurse)(int);
    recurse = Block_copy(^(int left) { return left < 2 ? 1 : left * recurse(left - 1); });
    int result = recurse(number);
    Block_release(recurse);
    return result;
}

struct Wide {
    _Alignas(64) long value;
};

struct Large {
    long words[8];
};

int main(void) {
    Counter peek, next = makeCounter(1, &peek);
    CHECK_EQ(next(), 102);
    CHECK_EQ(peek(), 102);
    CHECK(Block_copy(next) == next);
    Block_release(next);
    CHECK(_Block_tryRetain(next) && !_Block_isDeallocating(next));
    Block_release(next);
    CHECK_EQ(next(), 103);
    Block_release(next);
    CHECK_EQ(peek(), 103);
    Block_release(peek);
    CHECK_EQ(factorial(5), 120);

    Counter global = ^{ return 7; };
    CHECK(Block_copy(global) == global && *(void **)global == (void *)_NSConcreteGlobalBlock);
    Block_release(global);

    int local = global();
    Counter stack = ^{ return local; }, heap = Block_copy(stack);
    CHECK(*(void **)stack == (void *)_NSConcreteStackBlock && *(void **)heap == (void *)_NSConcreteMallocBlock);
    Block_release(stack);
    CHECK_EQ(stack() + heap(), 14);
    CHECK_EQ(Block_size(heap), 32 + sizeof local);
    CHECK(_Block_has_signature(heap) && !_Block_use_stret(heap));
    CHECK_STR(_Block_signature(heap), "i8@?0");
    Block_release(heap);
#ifdef __x86_64__
    CHECK(_Block_use_stret(^{ return (struct Large){{0}}; }));
#endif

    struct Wide wide = {1};
    uintptr_t (^copies[8])(void);
    for (int index = 0; index < 8; index++) copies[index] = Block_copy(^{ return (uintptr_t)&wide; });
    for (int index = 0; index < 8; index++) {
        CHECK_EQ(copies[index]() % 64, 0);
        Block_release(copies[index]);
    }

    CHECK(!_Block_copy(NULL) && !_Block_signature(NULL) && !_Block_tryRetain(NULL) && !Block_size(NULL));
    _Block_release(NULL);
    return 0;
}
