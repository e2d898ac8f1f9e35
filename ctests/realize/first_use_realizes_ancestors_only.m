// A first message realizes the class, its metaclass and its ancestors, and leaves subclasses and siblings alone.
#include "Root.h"
#include "state.h"

#define CLASS(name, parent) DECLARE_RECORD(name); @interface name : parent @end @implementation name @end

CLASS(Parent, Root)
CLASS(Used, Parent)
CLASS(Sibling, Parent)
CLASS(Child, Used)

int main(void) {
    CHECK_EQ(STATE(Parent), 0);
    CHECK_EQ(STATE(Used), 0);
    CHECK([Used class] == RECORD(Used));
    CHECK_EQ(STATE(Used), REALIZED | INITIALIZED);
    CHECK_EQ(STATE(Parent), REALIZED | INITIALIZED);
    CHECK(robjc_class_state(object_getClass((id)RECORD(Used))) & REALIZED);
    CHECK_EQ(STATE(Sibling), 0);
    CHECK_EQ(STATE(Child), 0);
    return 0;
}
