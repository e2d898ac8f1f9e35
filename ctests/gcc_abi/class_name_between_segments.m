// The gaps between an executable's segments are free for other mappings, so a name in one is no literal.
//@ abis: gcc gcc-clang gnustep1
//@ only: native
//@ link-flags: -Wl,-z,max-page-size=0x200000
#include <link.h>
#include <sys/mman.h>
#include <unistd.h>

#include "parts/reused_name.h"

/* The executable comes first, and its loadable segments are sorted. */
static int findGap(struct dl_phdr_info *executable, size_t size, void *gap) {
    size_t page = getpagesize(), end = 0;
    for (int index = 0; index < executable->dlpi_phnum; index++) {
        const ElfW(Phdr) *segment = &executable->dlpi_phdr[index];
        if (segment->p_type != PT_LOAD) continue;
        if (end && end + page <= segment->p_vaddr) *(size_t *)gap = executable->dlpi_addr + end;
        end = (segment->p_vaddr + segment->p_memsz + page - 1) / page * page;
    }
    return 1;
}

int main(void) {
    char *gap = NULL;
    dl_iterate_phdr(findGap, &gap);
    CHECK(gap);
    // MAP_FIXED takes the page even from a loader that keeps the gaps reserved.
    CHECK(mmap(gap, getpagesize(), PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS | MAP_FIXED, -1, 0) == gap);
    checkReused(gap);
    return 0;
}
