// A class with no protocols gains one list and then more, the newest first.
//@ sources: parts/subject.m
//@ plugin: 1 parts/version.m -DN=1
//@ plugin: 2 parts/version.m -DN=2
#include "dynamic.h"
#include "parts/subject.h"

int main(void) {
    unsigned count;
    CHECK(class_copyProtocolList([Subject class], &count) == NULL);
    open_plugin("./1.so");
    CHECK(class_conformsToProtocol([Subject class], objc_getProtocol("Protocol1")));
    open_plugin("./2.so");
    Protocol **protocols = class_copyProtocolList([Subject class], &count);
    CHECK_EQ(count, 2);
    CHECK_STR(protocol_getName(protocols[0]), "Protocol2");
    CHECK_STR(protocol_getName(protocols[1]), "Protocol1");
    free(protocols);
    return 0;
}
