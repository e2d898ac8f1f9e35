// The gaps between an executable's segments are free for other mappings, so a name in one is no literal.
//@ abis: gcc gcc-clang gnustep1
//@ only: native
//@ link-flags: -Wl,-z,max-page-size=0x200000
//@ no-valgrind: Valgrind places the mappings itself
#include <objc/objc-abi.h>
#include <sys/mman.h>
#include <unistd.h>

#include "Root.h"

@interface First : Root
@end
@implementation First
@end

@interface Other : Root
@end
@implementation Other
@end

extern char __executable_start[], edata[];

static char *mapInGap(void) {
    size_t size = getpagesize();
    for (char *page = __executable_start; page < edata; page += size) {
        char *mapped = mmap(page, size, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
        if (mapped == page) return page;
        munmap(mapped, size);
    }
    return NULL;
}

int main(void) {
    char *name = mapInGap();
    // Some loaders keep the gaps reserved.
    if (!name) return 0;
    strcpy(name, "First");
    for (int round = 0; round < 2; round++) CHECK((Class)objc_get_class(name) == [First class]);
    strcpy(name, "Other");
    CHECK((Class)objc_get_class(name) == [Other class]);
    return 0;
}
