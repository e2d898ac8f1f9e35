// @[] and @{} are constants that hold nothing.
//@ abis: apple -mac
//@ abort: index 0 is beyond the end
#include "Root.h"

@interface NSArray : NSObject
+ (id)arrayWithObjects:(const id *)objects count:(NSUInteger)count;
- (NSUInteger)count;
- (id)firstObject;
- (id)objectAtIndexedSubscript:(NSUInteger)index;
@end

@interface NSDictionary : NSObject
+ (id)dictionaryWithObjects:(const id *)objects forKeys:(const id *)keys count:(NSUInteger)count;
- (NSUInteger)count;
- (id)objectForKeyedSubscript:(id)key;
@end

int main(void) {
    NSArray *array = @[];
    NSDictionary *dictionary = @{};
    [array release];
    CHECK([array isEqual:@[]] && [array copy] == array && ![array isEqual:dictionary]);
    CHECK([array count] == 0 && [array firstObject] == nil);
    CHECK([dictionary count] == 0 && dictionary[array] == nil);
    for (id item in (id)array) FAIL("the array holds %p", item);
    for (id key in (id)dictionary) FAIL("the dictionary holds %p", key);
    return array[0] != nil;
}
