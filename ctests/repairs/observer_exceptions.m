// What an observer of a notification throws reaches the poster.
//@ abis: mac
//@ needs: arc blocks foundation
//@ no-valgrind: Foundation's faults are run on purpose
//@ run: repaired
//@ run: unrepaired
//@ env: ROBJC_SKIP_REPAIRS=observer_exceptions
#include "Claim.h"

int main(void) {
    CLAIM("the post ends there, and the next one works", {
        NSNotificationCenter *center = [NSNotificationCenter new];
        __block int calls = 0;
        for (int i = 0; i < 2; i++)
            [center addObserverForName:@"News" object:nil queue:nil usingBlock:^(NSNotification *news) {
                if (++calls == 1) [NSException raise:@"Refused" format:@"no"];
            }];
        @try {
            [center postNotificationName:@"News" object:nil];
        } @catch (NSException *exception) {
            [center postNotificationName:@"News" object:nil];
            return calls == 3 && [[exception name] isEqual:@"Refused"];
        }
        return NO;
    });
}
