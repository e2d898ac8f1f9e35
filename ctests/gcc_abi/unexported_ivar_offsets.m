// Under ARC, the ivars of another image's classes are reached even though the executable exports no offset variable.
//@ abis: gnustep1
//@ needs: arc
//@ only: linux
//@ library: fragile parts/holder.m abi=gcc -DHOLDER=Fragile
//@ library: sealed parts/holder.m -fno-objc-arc -DHOLDER=Sealed -Wl,-Bsymbolic
#include "check.h"
#include "parts/holder.h"

DECLARE_HOLDER(Fragile)
DECLARE_HOLDER(Sealed)

int main(void) {
    CHECK_EQ([Fragile make]->second, 2);
    CHECK_EQ([Sealed make]->second, 2);
    return 0;
}
