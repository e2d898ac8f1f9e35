// Errors and exceptions describe themselves as on a Mac.
//@ abis: mac
//@ needs: blocks foundation
//@ no-valgrind: Foundation's faults are run on purpose
//@ run: repaired
//@ run: unrepaired
//@ env: ROBJC_SKIP_REPAIRS=error_descriptions
#include "Claim.h"

int main(void) {
    CLAIM("an error", {
        NSError *error = [NSError errorWithDomain:@"D" code:3 userInfo:@{NSLocalizedDescriptionKey: @"Bad"}];
        NSString *expected = [NSString stringWithFormat:@"Error Domain=D Code=3 \"Bad\" UserInfo={%@=Bad}", NSLocalizedDescriptionKey];
        return [error.description isEqual:expected];
    });
    CLAIM("one without text", {
        return [[NSError errorWithDomain:@"D" code:3 userInfo:nil].localizedDescription hasSuffix:@"be completed. (D error 3.)"];
    });
    CLAIM("an exception", { return [[NSException exceptionWithName:@"N" reason:@"why" userInfo:nil].description isEqual:@"why"]; });
}
