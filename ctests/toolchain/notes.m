// An executable's note is found however its linker packs it, so its classes are known to a library's +load.
//@ abis: apple
//@ only: linux native
//@ library: asking parts/asking.m
//@ linkers: bfd gold lld lld-19 mold
//@ link-choice: -Wl,--build-id=none -Wl,--build-id=sha1 -Wl,--build-id=0x1234
//@ levels: 2
//> found Later
#include "Root.h"

@interface Later : Root
@end
@implementation Later
@end

int main(void) { return 0; }
