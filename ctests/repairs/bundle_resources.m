// A bundle with no folder `Resources` names its top as the place of its resources.
//@ abis: mac
//@ needs: blocks foundation
//@ no-valgrind: Foundation's faults are run on purpose
//@ run: repaired
//@ run: unrepaired
//@ env: ROBJC_SKIP_REPAIRS=bundle_resources
#include "Claim.h"

static NSBundle *bundleWith(NSString *folder) {
    [NSFileManager.defaultManager createDirectoryAtPath:folder withIntermediateDirectories:YES attributes:nil error:NULL];
    return [NSBundle bundleWithPath:[NSFileManager.defaultManager.currentDirectoryPath stringByAppendingPathComponent:folder.pathComponents[0]]];
}

int main(void) {
    CLAIM("a plain program", {
        NSBundle *bundle = NSBundle.mainBundle;
        return [bundle.bundlePath isEqual:bundle.executablePath.stringByDeletingLastPathComponent] && [bundle pathForResource:@"test" ofType:nil];
    });
    CLAIM("only a flat bundle", {
        return [bundleWith(@"Flat.bundle").resourcePath hasSuffix:@"/Flat.bundle"] && [bundleWith(@"Deep.bundle/Resources").resourcePath hasSuffix:@"/Resources"];
    });
}
