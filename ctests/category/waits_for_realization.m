// A category does not realize its class, whether it comes with it or later. Both attach when it is realized.
//@ sources: parts/version.m:-DN=1
//@ plugin: late parts/version.m -DN=2
#include "dynamic.h"
#include "parts/subject.h"
#include "state.h"

DECLARE_RECORD(Subject);

@implementation Subject
@end

int main(void) {
    CHECK_EQ(STATE(Subject), 0);
    open_plugin("./late.so");
    CHECK_EQ(STATE(Subject), 0);
    CHECK_EQ([Subject version], 2);
    CHECK(class_conformsToProtocol([Subject class], objc_getProtocol("Protocol1")));
    return 0;
}
