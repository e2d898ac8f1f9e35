// Foundation's first +initialize needs the dynamic loader, so it is over before the program can start a thread.
//@ abis: mac
#import <Foundation/Foundation.h>

#include "check.h"
#include "state.h"

int main(void) {
    CHECK(robjc_class_state(objc_lookUpClass("NSObject")) & INITIALIZED);
    CHECK(robjc_class_state(objc_lookUpClass("NSAutoreleasePool")) & INITIALIZED);
    return 0;
}
