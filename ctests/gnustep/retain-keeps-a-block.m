// Under a Foundation's root class, retaining a stack block moves it to the heap. For the 2.2 ABI clang compiles that
// message as objc_retain.
//@ abis: gnustep
//@ needs: blocks
//@ compilers: clang clang-19
#include "Root.h"

__attribute__((noinline)) static id keep(id block) { return [block retain]; }

int main(void) {
    CHECK(objc_create_block_classes_as_subclasses_of([Root class]));
    volatile int seed = 7;
    int captured = seed;
    int (^onStack)(void) = ^{ return captured; };
    int (^kept)(void) = keep(onStack);
    CHECK(kept != onStack && kept() == 7);
    CHECK(keep(kept) == kept);
    [(id)kept release];
    [(id)kept release];
    return 0;
}
