// Methods that Foundation only declares work.
//@ abis: mac
//@ needs: blocks foundation
//@ no-valgrind: Foundation's faults are run on purpose
//@ run: repaired
//@ run: unrepaired
//@ env: ROBJC_SKIP_REPAIRS=unimplemented
#include "Claim.h"

int main(void) {
    CLAIM("a file's resource value", {
        NSNumber *isDirectory = nil;
        return [[NSURL fileURLWithPath:@"/"] getResourceValue:&isDirectory forKey:NSURLIsDirectoryKey error:NULL] && isDirectory.boolValue;
    });
    CLAIM("a secure archive", {
        NSData *data = [NSKeyedArchiver archivedDataWithRootObject:@[@"a"] requiringSecureCoding:YES error:NULL];
        return [[NSKeyedUnarchiver unarchivedObjectOfClass:NSArray.class fromData:data error:NULL] isEqual:@[@"a"]];
    });
}
