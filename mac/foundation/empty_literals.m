/* `@[]` and `@{}`, which clang compiles to two constants. They exist before any code runs, so using robjc-mac sends
 * Foundation no message. The start object points to them. */
#import <Foundation/NSArray.h>
#import <Foundation/NSDictionary.h>
#import <Foundation/NSEnumerator.h>
#import <Foundation/NSException.h>

#include "constant.h"

#define EMPTY_METHODS \
    -(NSUInteger)count { return 0; } \
    -(NSUInteger)countByEnumeratingWithState:(NSFastEnumerationState *)state objects:(id[])objects count:(NSUInteger)room { \
        return 0; \
    }

@interface RobjcEmptyArray : NSArray
@end

@implementation RobjcEmptyArray
UNCOUNTED_METHODS(NSArray)
EMPTY_METHODS

- (id)objectAtIndex:(NSUInteger)index {
    [NSException raise:NSRangeException format:@"index %lu beyond bounds for empty array", (unsigned long)index];
    return nil;
}
@end

@interface RobjcEmptyDictionary : NSDictionary
@end

@implementation RobjcEmptyDictionary
UNCOUNTED_METHODS(NSDictionary)
EMPTY_METHODS

- (id)objectForKey:(id)key {
    return nil;
}

- (NSEnumerator *)keyEnumerator {
    return [@[] objectEnumerator];
}

- (NSEnumerator *)objectEnumerator {
    return [@[] objectEnumerator];
}
@end

/* clang 23 uses the second name. The runtime exports it too, so the start object needs one of its own. */
#define ALIAS(name, symbol) __asm__(".globl " #name "\n.set " #name ", " #symbol);

CONSTANT(RobjcEmptyArray, _robjc_empty_array)
ALIAS(__NSArray0__struct, _robjc_empty_array)
CONSTANT(RobjcEmptyDictionary, _robjc_empty_dictionary)
ALIAS(__NSDictionary0__struct, _robjc_empty_dictionary)
