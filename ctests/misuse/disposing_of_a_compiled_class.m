// Only a class pair can be disposed of. Any other class draws a warning and goes on working.
//@ stderr: ^objc\[\d+\]: .*objc_disposeClassPair.*Parent
#include "../api/parts/family.h"

int main(void) {
    objc_disposeClassPair([Parent class]);
    CHECK(objc_getClass("Parent") == [Parent class]);
    CHECK_EQ([[Child new] first], 1);
    return 0;
}
