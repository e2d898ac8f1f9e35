// Of the four cases of a class and a category with or without +load, only "neither" is unrealized at main.
#include "Root.h"
#include "state.h"

#define LOADS + (void)load {}
#define CASE(name, in_class, in_category) \
    DECLARE_RECORD(name);                 \
    @interface name : Root @end           \
    @implementation name in_class @end    \
    @interface name (Extra) @end          \
    @implementation name (Extra) in_category + (void)extra {} @end

CASE(Both, LOADS, LOADS)
CASE(OnlyClass, LOADS, )
CASE(OnlyCategory, , LOADS)
CASE(Neither, , )

int main(void) {
    CHECK(STATE(Both) & REALIZED);
    CHECK(STATE(OnlyClass) & REALIZED);
    CHECK(STATE(OnlyCategory) & REALIZED);
    CHECK_EQ(STATE(Neither), 0);
    [Neither extra];
    CHECK(STATE(Neither) & REALIZED);
    return 0;
}
