// A stub is the number 1 and a function that gives the real class.
#include "Root.h"
#include "state.h"

@interface Real : Root
@end

@implementation Real
@end

int stub_calls;

static Class initialize_stub(Class stub, void *unused) {
    stub_calls++;
    return objc_getClass("Real");
}

struct {
    long one;
    Class (*initializer)(Class, void *);
} stub __asm__(RECORD_PREFIX "Stub") = {1, initialize_stub};
