// <objc/objc-abi.h> declares the data and the personality that clang's output refers to, beside a class and a handler that use them.
//@ abis: apple
#include <objc/objc-abi.h>

#include "Root.h"
#include "dynamic.h"
#include "state.h"

DECLARE_RECORD(Unused);

@interface Unused : Root
@end

@implementation Unused
@end

int main(void) {
    CHECK(((void **)RECORD(Unused))[2] == &_objc_empty_cache);
    CHECK_STR(((const char **)&OBJC_EHTYPE_id)[1], "id");
    // A C++ vtable starts with the offset to the top of its object.
    CHECK(objc_ehtype_vtable[0] == NULL && objc_ehtype_vtable[1] != NULL);
    CHECK((void *)__objc_personality_v0 == dlsym(RTLD_DEFAULT, "__objc_personality_v0"));
    @try {
        @throw [Root new];
    } @catch (id caught) {
        return 0;
    }
    FAIL("nothing was caught");
}
