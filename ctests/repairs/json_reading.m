// JSON is read as on a Mac.
//@ abis: mac
//@ needs: blocks foundation
//@ no-valgrind: Foundation's faults are run on purpose
//@ run: repaired
//@ run: unrepaired
//@ env: ROBJC_SKIP_REPAIRS=json_reading
#include "Claim.h"

static id json(NSString *text) {
    return [NSJSONSerialization JSONObjectWithData:[text dataUsingEncoding:NSUTF8StringEncoding] options:0 error:NULL];
}

int main(void) {
    CLAIM("exact integers among the rest", {
        NSDictionary *read = json(@" {\"a\" : [9007199254740993, -9223372036854775808, -1.5e2, true, null, {}], \"\u00e9\\n\\ud83d\\ude00\": \"\"} ");
        NSArray *list = @[@9007199254740993LL, @(LLONG_MIN), @-150, @YES, NSNull.null, @{}];
        return [read isEqual:@{@"a": list, @"\u00e9\n\U0001F600": @""}] && [read[@"a"][0] longLongValue] == 9007199254740993LL;
    });
    CLAIM("nothing that is malformed", {
        NSString *deep = [[@"" stringByPaddingToLength:600 withString:@"[" startingAtIndex:0] stringByPaddingToLength:1200 withString:@"]" startingAtIndex:0];
        for (NSString *text in @[@"", @"1", @"[1] x", @"[01]", @"[1.]", @"[1 2]", @"[,]", @"[\"a", @"[\"\\", @"[\"\\u12\"]", @"{\"a\"}", @"{1:2}", deep]) {
            if (json(text)) return NO;
        }
        return YES;
    });
}
