// Subclasses in an executable, a library and a plugin reach the ivars of Foundation's classes, however they were linked.
//@ abis: gnustep1 mac
//@ needs: foundation
//@ only: linux native
//@ sources: parts/outlet.m:-fobjc-arc:-DNAME=Own parts/outlet.m:-DNAME=Counted
//@ library: linked parts/outlet.m -fobjc-arc -DNAME=Linked
//@ plugin: opened parts/outlet.m -fobjc-arc -DNAME=Opened
//@ linkers: bfd gold lld mold
//@ link-choice: -Wl,--strip-all,--gc-sections
#import <Foundation/NSObject.h>
#include <dlfcn.h>
#include <objc/runtime.h>

#include "check.h"

@protocol Outlet
+ (void)check;
@end

int main(void) {
    @autoreleasepool {
        [(id)objc_getClass("Own") check];
        [(id)objc_getClass("Counted") check];
        [(id)objc_getClass("Linked") check];
        CHECK(dlopen("./opened.so", RTLD_NOW));
        [(id)objc_getClass("Opened") check];
    }
    return 0;
}
