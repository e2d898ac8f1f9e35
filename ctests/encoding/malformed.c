// A malformed encoding ends in one line that quotes it, and is never read past its end.
//@ only: linux
//@ run: {Open=ii
//@ abort: cannot read the type encoding '\{Open=ii': it ends in the middle of a type
//@ run: [4Z]
//@ abort: cannot read the type encoding '\[4Z\]': unexpected 'Z'
//@ run: [4000000000[4000000000q]]
//@ abort: the type is too large
//@ run: {a= 100000
//@ abort: \.\.\.': it is nested more than 128 deep
#include <objc/encoding.h>
#include <sys/mman.h>

#include "check.h"

int main(int count, char **arguments) {
    size_t repeats = count > 2 ? atoi(arguments[2]) : 1, length = strlen(arguments[1]), room = 1 << 20;
    char *pages = mmap(NULL, 2 * room, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    CHECK(pages != MAP_FAILED && mprotect(pages + room, room, PROT_NONE) == 0);
    char *text = pages + room - 1 - repeats * length;
    for (size_t i = 0; i < repeats; i++) memcpy(text + i * length, arguments[1], length);
    FAIL("the size is %d", (int)objc_sizeof_type(text));
}
