// The table holds no pointer to an owner, so a leak checker still finds a leaked one.
//@ only: linux
//@ no-valgrind: it reads all of memory
//@ no-sanitizers: it would read their terabytes of shadow memory
#include "parts/value.h"

static volatile unsigned long inverted_owner;

// Searches as a leak checker does: all writable memory, though here not the stack.
static long pointers_to_owner(void) {
    FILE *maps = fopen("/proc/self/maps", "r");
    char *word, *end, access[5];
    long count = 0;
    while (fscanf(maps, "%p-%p %4s%*[^\n]", (void **)&word, (void **)&end, access) == 3) {
        if (access[1] != 'w' || (word <= access && access < end)) continue;
        for (; word < end; word += sizeof(long)) count += ~*(unsigned long *)word == inverted_owner;
    }
    fclose(maps);
    return count;
}

int main(void) {
    id owner = [Root new];
    inverted_owner = ~(unsigned long)owner;
    long before = pointers_to_owner();
    give_value(owner, &key);
    CHECK(pointers_to_owner() <= before);

    // The search does see the table: it finds the owner once that is a value.
    before = pointers_to_owner();
    objc_setAssociatedObject([Root new], &key, owner, OBJC_ASSOCIATION_ASSIGN);
    CHECK(pointers_to_owner() > before);
    return 0;
}
