// A program without PIE can hold a one-word copy of Foundation's _NSConcreteStackBlock. It is told, and can copy blocks.
//@ abis: gcc-clang
//@ needs: blocks foundation
//@ only: linux native x86_64
//@ runtime: drop-in
//@ position: no-pie
//@ stderr: ^objc\[\d+\]: a message to a stack block will crash, .* compile with -fPIE$
#include "check.h"

void *_Block_copy(const void *), _Block_release(const void *);

int main(int count, char **arguments) {
    int (^stack)(void) = ^{ return count; }, (^heap)(void) = _Block_copy(stack);
    CHECK(heap != stack && heap() == count);
    _Block_release(heap);
    return 0;
}
