// A list whose entries are too small to be real is refused with a line that names the class or its image.
// The other ABIs' lists do not state a size.
//@ abis: apple gnustep
//@[macos] link-flags: -Wl,-no_objc_relative_method_lists
//@ abort: ^objc\[\d+\]: .*(Damaged|/test ).*entry size 4
//@ run:
//@ env: LIST=methods
//@ run:
//@ env: LIST=ivars
//@ run:
//@ env: LIST=properties
#include <sys/mman.h>

#include "Root.h"
#include "state.h"

DECLARE_RECORD(Damaged);

@interface Damaged : Root
@property long number;
@end

@implementation Damaged
@end

// Which word of ro, or of a GNUstep class, points to each list, and how far into the list its entry size is.
static const struct {
    const char *name;
    int word, offset;
} lists[] = {
#if TEST_ABI_APPLE
    {"methods", 4, 0}, {"ivars", 6, 0}, {"properties", 8, 0},
#else
    {"methods", 7, 16}, {"ivars", 6, 8}, {"properties", 16, 4},
#endif
};

__attribute__((constructor(102))) static void damage(void) {
    char **words = (char **)record_of_Damaged;
#if TEST_ABI_APPLE
    words = (char **)words[4];
#endif
    int i = 0;
    while (strcmp(lists[i].name, getenv("LIST")) != 0) i++;
    unsigned *size = (unsigned *)(words[lists[i].word] + lists[i].offset);
    CHECK(*size >= 16 && *size <= 48);
    CHECK_EQ(mprotect((void *)((size_t)size & -getpagesize()), getpagesize(), PROT_READ | PROT_WRITE), 0);
    *size = 4;
}

int main(void) {
    [[Damaged new] number];
    free(class_copyPropertyList([Damaged class], NULL));
    return 0;
}
