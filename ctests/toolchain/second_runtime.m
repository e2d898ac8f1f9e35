// When GCC's runtime comes first among the libraries and has nothing registered yet, robjc takes its place.
//@ abis: gcc gnustep1
//@ needs: foundation
//@ only: linux native
//@ env: LD_PRELOAD=libgnustep-base.so:libobjc.so.4
//@ no-sanitizers: their runtime must come first
#import <Foundation/Foundation.h>
#include <dlfcn.h>
#include <objc/objc-internal.h>

#include "check.h"

static int images;

static void count(const char *path, const void *header) { images++; }

int main(void) {
    NSAutoreleasePool *pool = [NSAutoreleasePool new];
    id owner = [NSMutableArray array];
    objc_setAssociatedObject(owner, &images, @"value", OBJC_ASSOCIATION_RETAIN);
    CHECK([objc_getAssociatedObject(owner, &images) isEqual:@"value"]);
    robjc_notify_register(NULL, (void *)count, NULL);
    CHECK(images >= 2);

    // Foundation's forwarding needs the hook that it set to be the one that robjc reads.
    NSUndoManager *manager = [[NSUndoManager new] autorelease];
    [[manager prepareWithInvocationTarget:owner] addObject:@"undone"];
    [manager undo];
    CHECK_EQ([owner count], 1);

    Dl_info later;
    CHECK(dladdr(dlsym(RTLD_DEFAULT, "objc_getClass"), &later) && strstr(later.dli_fname, "librobjc"));
    [pool release];
    return 0;
}
