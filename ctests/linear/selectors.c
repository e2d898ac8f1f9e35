// 200,000 selectors.
//@ costly
//@ levels: 2
#include "cost.h"
#include "dynamic.h"

static void register_names(long count) {
    SEL first = numbered_selector("name", 0);
    for (long i = 1; i < count; i++) CHECK(numbered_selector("name", i) != first);
    CHECK(sel_registerName("name0") == first);
}

int main(void) {
    sel_registerName("start");
    check_linear(register_names, 200000);
    return 0;
}
