// Weak hash and map tables lose the entries whose objects die.
//@ abis: mac
//@ needs: arc blocks foundation
//@ no-valgrind: Foundation's faults are run on purpose
//@ run: repaired
//@ run: unrepaired
//@ env: ROBJC_SKIP_REPAIRS=weak_tables
#include "Claim.h"

static NSString *fresh(NSString *text) {
    return [NSMutableString stringWithString:text];
}

static NSUInteger sizeOfRange(const void *range) { return sizeof(NSRange); }

int main(void) {
    CLAIM("copying leaves the original's count alone", {
        NSMutableString *text = [NSMutableString stringWithString:@"a"];
        CFIndex count = CFGetRetainCount(CFBridgingRetain(text));
        NSMapTable *map = [NSMapTable mapTableWithKeyOptions:NSMapTableCopyIn valueOptions:NSMapTableStrongMemory];
        NSHashTable *set = [NSHashTable hashTableWithOptions:NSHashTableCopyIn];
        [map setObject:@1 forKey:text];
        [set addObject:text];
        [text appendString:@"b"];
        return CFGetRetainCount((__bridge CFTypeRef)text) == count && [[map objectForKey:@"a"] isEqual:@1] && [set.allObjects isEqual:@[@"a"]];
    });
    CLAIM("a structure is copied in", {
        NSPointerFunctions *ranges = [NSPointerFunctions
            pointerFunctionsWithOptions:NSPointerFunctionsMallocMemory | NSPointerFunctionsStructPersonality | NSPointerFunctionsCopyIn];
        ranges.sizeFunction = sizeOfRange;
        NSMapTable *map = [[NSMapTable alloc] initWithKeyPointerFunctions:[NSPointerFunctions pointerFunctionsWithOptions:0] valuePointerFunctions:ranges capacity:0];
        NSRange range = {1, 2};
        NSMapInsert(map, CFSTR("a"), &range);
        range.length = 3;
        return ((NSRange *)NSMapGet(map, CFSTR("a")))->length == 2;
    });
    __attribute__((objc_precise_lifetime)) NSString *survivor = fresh(@"survivor");
    CLAIM("a hash table", {
        NSHashTable *table = [NSHashTable weakObjectsHashTable];
        @autoreleasepool {
            [table addObject:fresh(@"mortal")];
            [table addObject:survivor];
            [table addObject:fresh(@"survivor")];
            CHECK([table count] == 2 && [table containsObject:@"mortal"]);
        }
        if ([table count] != 1 || [table containsObject:@"mortal"] || [table member:@"survivor"] != survivor) return NO;
        for (id member in [table copy]) [table removeObject:member];
        return [table count] == 0 && ![table anyObject];
    });
    CLAIM("weak values", {
        NSMapTable *table = [NSMapTable strongToWeakObjectsMapTable];
        @autoreleasepool {
            [table setObject:fresh(@"mortal") forKey:@1];
            [table setObject:fresh(@"replaced") forKey:@2];
            [table setObject:survivor forKey:@2];
        }
        return [table count] == 1 && ![table objectForKey:@1] && [[table dictionaryRepresentation] isEqual:@{@2 : survivor}];
    });
    CLAIM("weak keys by identity, whose values are released in time", {
        NSMapTable *table = [NSMapTable mapTableWithKeyOptions:NSPointerFunctionsWeakMemory | NSPointerFunctionsObjectPointerPersonality
                                                  valueOptions:NSPointerFunctionsStrongMemory];
        __weak id firstValue;
        [table setObject:@0 forKey:survivor];
        for (int i = 0; i < 8; i++) {
            @autoreleasepool {
                id value = fresh(@"value");
                if (i == 0) firstValue = value;
                [table setObject:value forKey:fresh(@"mortal")];
            }
        }
        return [table count] == 1 && !firstValue && ![table objectForKey:@"survivor"] && [table objectForKey:survivor];
    });
}
