// The library of examples/preload changes a Foundation method in a program that was built for GCC's runtime.
//@ abis: gcc
//@ needs: foundation
//@ runtime: drop-in
//@ plugin: readlog ../../examples/preload/readlog.m
//@ env: LD_PRELOAD=./readlog.so
//@ stderr: ^readlog: readlog\.so \(\d+ bytes\)$
//@ stderr: ^readlog: missing \(unreadable\)$
#import <Foundation/Foundation.h>

#include "check.h"

int main(void) {
    NSAutoreleasePool *pool = [NSAutoreleasePool new];
    CHECK(memcmp([[NSData dataWithContentsOfFile:@"readlog.so"] bytes], "\177ELF", 4) == 0);
    CHECK(![NSData dataWithContentsOfFile:@"missing"]);
    [pool release];
    return 0;
}
