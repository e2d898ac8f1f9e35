// Objective-C++ catches an object although a libobjc2 that is loaded too has written over the type info of `id`.
//@ abis: gnustep gnustep1
//@ library: rival parts/rival-type-info.c
//@ link-flags: -Wl,--no-as-needed
#include "Root.h"

int main() {
    id thrown = [Root new], caught = nil;
    try {
        @throw thrown;
    } catch (id object) {
        caught = object;
    }
    CHECK(caught == thrown);
    [thrown release];
    return 0;
}
