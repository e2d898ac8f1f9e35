// A reference to a stub resolves through its initializer, once, and the stub's categories reach the real class.
//@ abis: apple
//@ sources: parts/stub.m
#include "Root.h"

extern int stub_calls;

__attribute__((objc_class_stub, objc_subclassing_restricted))
@interface Stub : Root
@end

@implementation Stub (Extra)
+ (long)number { return 7; }
- (long)number { return 8; }
@end

int main(void) {
    CHECK([Stub class] == objc_getClass("Real"));
    int calls = stub_calls;
    CHECK(calls > 0);
    CHECK_EQ([Stub number], 7);
    CHECK_EQ([[Stub new] number], 8);
    CHECK_EQ(stub_calls, calls);
    return 0;
}
