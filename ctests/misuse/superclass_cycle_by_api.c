// class_setSuperclass refuses to make a class its own ancestor.
//@ abort: ^objc\[\d+\]: .*Egg
//@ flags: -Wno-deprecated-declarations
#include "dynamic.h"

int main(void) {
    Class egg = make_class(objc_getClass("NSObject"), "Egg"), hen = make_class(egg, "Hen");
    class_setSuperclass(egg, hen);
    return 0;
}
