// A weak variable that was written directly is reported, and left alone.
// A weak variable does not hold the address of one of Foundation's objects.
//@ abis: apple -mac
//@ run:
//@ stderr: __weak variable at 0x[0-9a-f]+ holds 0x[0-9a-f]+ instead of 0x[0-9a-f]+\. This is probably incorrect use
//@ run:
//@ env: OBJC_DEBUG_WEAK_ERRORS=fatal
//@ abort: objc_storeWeak
#include "Mortal.h"

int main(void) {
    id object = [Mortal new], other = [Mortal new], weak;
    objc_initWeak(&weak, object);
    weak = other;
    [object release];
    CHECK(weak == other);
    [other release];
    return 0;
}
