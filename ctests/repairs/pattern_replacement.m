// Replacing in a string can take a pattern.
//@ abis: mac
//@ needs: blocks foundation
//@ no-valgrind: Foundation's faults are run on purpose
//@ run: repaired
//@ run: unrepaired
//@ env: ROBJC_SKIP_REPAIRS=pattern_replacement
#include "Claim.h"

int main(void) {
    CLAIM("with groups", {
        NSString *swapped = [@"a1 b2 c3" stringByReplacingOccurrencesOfString:@"([a-z])(\\d)" withString:@"$2\\$$1" options:NSRegularExpressionSearch range:NSMakeRange(0, 5)];
        return [swapped isEqual:@"1$a 2$b c3"];
    });
    CLAIM("a bad one", {
        NSError *error = nil;
        return ![NSRegularExpression regularExpressionWithPattern:@"(" options:0 error:&error] && error.code == NSFormattingError;
    });
}
