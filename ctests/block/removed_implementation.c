// Calling an implementation after imp_removeBlock ends with a clear line.
//@ needs: blocks
//@ abort: called a method implementation after imp_removeBlock
#include <objc/runtime.h>

int main(void) {
    IMP imp = imp_implementationWithBlock((id) ^(id self) {});
    imp_removeBlock(imp);
    ((void (*)(id, SEL))imp)(nil, NULL);
    return 0;
}
