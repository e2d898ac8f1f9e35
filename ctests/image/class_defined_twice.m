// A second copy of a class draws a warning that names both files. The first keeps the name, and both work.
//@ plugin: first parts/twin.m -DNUMBER=1 -DCOPY=first_copy
//@ plugin: second parts/twin.m -DNUMBER=2 -DCOPY=second_copy
//@ stderr: ^objc\[\d+\]: .*Twin.*(first\.so.*second\.so|second\.so.*first\.so)
#include "Root.h"
#include "dynamic.h"

int main(void) {
    Class first = ((Class (*)(void))dlsym(open_plugin("./first.so"), "first_copy"))();
    Class second = ((Class (*)(void))dlsym(open_plugin("./second.so"), "second_copy"))();
    CHECK(objc_getClass("Twin") == first);
    CHECK_EQ(send_number((id)first, @selector(number)), 1);
#if TEST_ABI_APPLE || TEST_ABI_GNUSTEP
    CHECK_EQ(send_number((id)second, @selector(number)), 2);
#else
    // These compilers find a message's class by name, so the second plugin reaches the first copy too.
    CHECK(second == first);
#endif
    return 0;
}
