// objc_getRequiredClass aborts, naming the class.
//@ abort: ^objc\[\d+\]: .*Nowhere
#include <objc/runtime.h>

int main(void) {
    objc_getRequiredClass("Nowhere");
    return 0;
}
