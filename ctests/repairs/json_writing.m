// JSON is written as on a Mac.
//@ abis: mac
//@ needs: blocks foundation
//@ no-valgrind: Foundation's faults are run on purpose
//@ run: repaired
//@ run: unrepaired
//@ env: ROBJC_SKIP_REPAIRS=json_writing
#include "Claim.h"

static NSString *json(id object, NSJSONWritingOptions options) {
    NSData *data = [NSJSONSerialization dataWithJSONObject:object options:options error:NULL];
    return data ? [[NSString alloc] initWithData:data encoding:NSUTF8StringEncoding] : nil;
}

int main(void) {
    CLAIM("compact and sorted", {
        id object = @{@"b": @[@YES, @1, @-2.5, NSNull.null], @"a": @"\u00e9/\"\n\x01", @"C": @(ULLONG_MAX)};
        return [json(object, NSJSONWritingSortedKeys) isEqual:@"{\"a\":\"\u00e9\\/\\\"\\n\\u0001\",\"b\":[true,1,-2.5,null],\"C\":18446744073709551615}"];
    });
    CLAIM("pretty", { return [json(@{@"a": @[@1]}, NSJSONWritingPrettyPrinted) isEqual:@"{\n  \"a\" : [\n    1\n  ]\n}"]; });
    CLAIM("what is valid", { return [NSJSONSerialization isValidJSONObject:@[@1]] && ![NSJSONSerialization isValidJSONObject:@[NSDate.date]]; });
    CLAIM("nothing is left out", { return !json(@[NSDate.date], 0) && !json(@[@(NAN)], 0); });
}
