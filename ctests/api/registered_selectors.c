// Any string names a selector, and the runtime keeps its own copy.
#include "dynamic.h"

int main(void) {
    static char name[100000];
    memset(name, 'x', sizeof name - 1);
    SEL lengthy = sel_registerName(name);
    name[0] = 0;
    SEL empty = sel_registerName(name);
    CHECK_EQ(strlen(sel_getName(lengthy)), sizeof name - 1);
    CHECK_STR(sel_getName(empty), "");
    CHECK(empty == sel_registerName("") && empty != lengthy);
    CHECK_STR(sel_getName(sel_registerName("\xff\n")), "\xff\n");
    CHECK(sel_isMapped(lengthy) && !sel_isMapped(NULL));
    return 0;
}
