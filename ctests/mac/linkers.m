// Every linker keeps what binds an executable, a library and a plugin, even when it drops all that looks unused.
//@ abis: mac
//@ sources: parts/bound.m:-DNAME=InExecutable
//@ library: bound parts/bound.m -DNAME=InLibrary
//@ plugin: plugin parts/bound.m -DNAME=InPlugin
//@ linkers: bfd gold lld mold
//@ position: pie no-pie
//@ costly
//@ levels: 2
//@ flags: -ffunction-sections -fdata-sections
//@ link-flags: -Wl,--gc-sections
//> loaded é
//> loaded é
//> loaded é
#import <Foundation/NSObjCRuntime.h>
#import <Foundation/NSObject.h>
#include <dlfcn.h>

#include "check.h"

@interface NSObject (Bound)
+ (BOOL)works;
@end

int main(void) {
    @autoreleasepool {
        CHECK(dlopen("./plugin.so", RTLD_NOW));
        CHECK([NSClassFromString(@"InExecutable") works]);
        CHECK([NSClassFromString(@"InLibrary") works]);
        CHECK([NSClassFromString(@"InPlugin") works]);
    }
    return 0;
}
