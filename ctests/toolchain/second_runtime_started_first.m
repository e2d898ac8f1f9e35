// When Foundation has started on GCC's runtime before robjc's constructor runs, one line says so and it stays there.
//@ abis: gcc
//@ needs: foundation
//@ only: linux native
//@ env: LD_PRELOAD=libobjc.so.4
//@ no-sanitizers: their runtime must come first
//@ stderr: ^objc\[\d+\]: another runtime, .*libobjc.so.4, started first
#import <Foundation/Foundation.h>

#include "check.h"

int main(void) {
    NSAutoreleasePool *pool = [NSAutoreleasePool new];
    CHECK_EQ([[NSArray arrayWithObject:@"one"] count], 1);
    [pool release];
    return 0;
}
