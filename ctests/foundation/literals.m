// Literals, subscripts and fast enumeration make and use Foundation's objects.
//@ needs: arc foundation
#import <Foundation/Foundation.h>

#include "check.h"

int main(int count, char **arguments) {
    @autoreleasepool {
        NSMutableArray *array = [@[ @1, @2.5, @YES, @'x', @(count + 3), @"text", @("bytes") ] mutableCopy];
        NSMutableDictionary *dictionary = [@{@"a" : array, @"b" : @{}, @"c" : @[]} mutableCopy];
        array[1] = @20;
        dictionary[@"d"] = @"déjà";
        CHECK_STR([[dictionary[@"a"] componentsJoinedByString:@" "] UTF8String], "1 20 1 120 4 text bytes");
        CHECK_EQ([dictionary[@"d"] length], 4);
        CHECK([@"text" isKindOfClass:[NSString class]] && dictionary[@"none"] == nil);

        int keyCount = 0;
        for (NSString *key in dictionary) keyCount += key.length;
        CHECK_EQ(keyCount, 4);
        @try {
            for (id element in array) [array addObject:element];
            FAIL("the mutation went unnoticed");
        } @catch (NSException *caught) {
            CHECK([caught.name isEqual:NSGenericException]);
        }
    }
    return 0;
}
