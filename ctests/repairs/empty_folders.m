// An empty folder has no URLs in it, which is no error.
//@ abis: mac
//@ needs: blocks foundation
//@ no-valgrind: Foundation's faults are run on purpose
//@ run: repaired
//@ run: unrepaired
//@ env: ROBJC_SKIP_REPAIRS=empty_folders
#include "Claim.h"

int main(void) {
    CLAIM("empty, and not missing", {
        NSFileManager *files = NSFileManager.defaultManager;
        [files createDirectoryAtPath:@"empty" withIntermediateDirectories:YES attributes:nil error:NULL];
        NSError *error = nil;
        NSArray *found = [files contentsOfDirectoryAtURL:[NSURL fileURLWithPath:@"empty"] includingPropertiesForKeys:nil options:0 error:&error];
        if (![found isEqual:@[]] || error) return NO;
        return ![files contentsOfDirectoryAtURL:[NSURL fileURLWithPath:@"missing"] includingPropertiesForKeys:nil options:0 error:&error] && error;
    });
}
