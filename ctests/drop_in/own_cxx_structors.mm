// GCC's runtime leaves C++ ivars to the program, which must not find them constructed or destroyed a second time.
//@ abis: gcc
//@ runtime: drop-in
//@ same-as-stock
//@ flags: -fobjc-call-cxx-cdtors
//> created
//> constructed
//> destroyed
//> disposed
#include <objc/Object.h>
#include <objc/message.h>
#include <objc/runtime.h>
#include <stdio.h>

struct Noisy {
    Noisy() { puts("constructed"); }
    ~Noisy() { puts("destroyed"); }
};

@interface Holder : Object { Noisy noisy; }
@end

@implementation Holder
@end

static void send(id object, const char *name) {
    SEL selector = sel_registerName(name);
    objc_msg_lookup(object, selector)(object, selector);
}

int main() {
    id holder = class_createInstance(objc_getClass("Holder"), 0);
    puts("created");
    send(holder, ".cxx_construct");
    send(holder, ".cxx_destruct");
    object_dispose(holder);
    puts("disposed");
    return 0;
}
