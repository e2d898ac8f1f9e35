// An ivar that is no object is read and written as a word, wherever it lies.
#include "Root.h"

@interface Counts : Root {
@public
    int first, second, third, fourth;
}
@end

@implementation Counts
@end

int main(void) {
    Counts *counts = [Counts new];
    void *read;
    CHECK((uintptr_t)&counts->second % sizeof(void *) != 0);
    CHECK(object_setInstanceVariable(counts, "second", (void *)42));
    CHECK(counts->first == 0 && counts->second == 42);
    CHECK(object_getInstanceVariable(counts, "second", &read) && read == (void *)42);
    [counts release];
    return 0;
}
