// Foundation calls blocks, keeps them in its collections and its own objects, and releases them.
//@ needs: arc blocks foundation
#include "Mortal.h"

static int calls;

/* Out of line, so that the frame which the block was made in is gone when it runs. */
__attribute__((noinline)) static void keepBlocks(NSMutableDictionary *kept) {
    Mortal *captured = [Mortal new];
    captured.age = 1;
    kept[@"array"] = @[ ^{ calls += captured.age; } ];
    kept[@"operation"] = [NSBlockOperation blockOperationWithBlock:^{ calls += 10 * captured.age; }];
    kept[@"observer"] = [[NSNotificationCenter defaultCenter] addObserverForName:@"note" object:nil queue:nil
                                                                      usingBlock:^(NSNotification *note) {
        calls += 100 * captured.age;
    }];
    kept[@"timer"] = [NSTimer scheduledTimerWithTimeInterval:0 repeats:NO block:^(NSTimer *timer) {
        calls += 1000 * captured.age;
    }];
}

int main(void) {
    @autoreleasepool {
        __block int sum = 0;
        NSArray *sorted = [@[ @3, @1, @2 ] sortedArrayUsingComparator:^(id a, id b) { return [a compare:b]; }];
        [sorted enumerateObjectsUsingBlock:^(id number, NSUInteger index, BOOL *stop) {
            sum = 10 * sum + [number intValue];
        }];
        [@{@4 : @5} enumerateKeysAndObjectsUsingBlock:^(id key, id value, BOOL *stop) { sum += [value intValue]; }];
        CHECK_EQ(sum, 128);

        NSMutableDictionary *kept = [NSMutableDictionary dictionary];
        @autoreleasepool {
            keepBlocks(kept);
        }
        id block = kept[@"array"][0];
        CHECK([block isKindOfClass:[NSObject class]] && [block conformsToProtocol:@protocol(NSCopying)]);
        CHECK([[block description] hasPrefix:@"<__NSMallocBlock__"] && [[NSSet setWithObject:block] containsObject:block]);
        ((void (^)(void))block)();
        [kept[@"operation"] start];
        [[NSNotificationCenter defaultCenter] postNotificationName:@"note" object:nil];
        [kept[@"timer"] fire];
        CHECK_EQ(calls, 1111);
        CHECK_EQ(deaths, 0);
    }
    @autoreleasepool {
        Mortal *captured = [Mortal new];
        NSOperationQueue *queue = [NSOperationQueue new];
        [queue addOperationWithBlock:^{ captured.age = 5; }];
        [queue waitUntilAllOperationsAreFinished];
        CHECK_EQ(captured.age, 5);
    }
    __weak id weakBlock;
    @autoreleasepool {
        Mortal *captured = [Mortal new];
        NSMutableArray *array = [NSMutableArray arrayWithObject:^{ return captured; }];
        weakBlock = array[0];
        CHECK(weakBlock != nil);
    }
    CHECK(weakBlock == nil);
    return 0;
}
