// What existed before a gcc-built plugin loaded works in it, and the program's own calls keep objc4's answers.
//@ abis: apple
//@ only: linux
//@ plugin: plugin abi=gcc parts/inline_isa.m
//@ link-flags: -ldl
//@ flags: -fno-optimize-sibling-calls
#include <dlfcn.h>

#include "Mortal.h"

int main(void) {
    id older = [[Mortal new] retain];
    Class (*class_of)(id) = dlsym(dlopen("./plugin.so", RTLD_NOW), "class_of");
    CHECK(class_of(older) == [Mortal class] && [older retainCount] == 2);
    [older release];
    [older release];
    CHECK_EQ(deaths, 1);

    Class first;
    CHECK_EQ(objc_getClassList(&first, 1), objc_getClassList(NULL, 0));
    CHECK_STR(protocol_getName(nil), "nil");
    return 0;
}
