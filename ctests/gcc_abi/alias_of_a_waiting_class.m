// A class gets its alias while it still waits for its superclass, and inherits from that all the same.
//@ abis: gnustep1
//@ sources: alias_of_a_waiting_class.m parts/parent.m
//> Parent
#include "parts/family.h"

@interface Early : Parent
@end

@implementation Early
@end

@compatibility_alias Nickname Early;

int main(void) {
    CHECK(objc_getClass("Nickname") == objc_getClass("Early"));
    CHECK_STR([Nickname origin], "Parent");
    return 0;
}
