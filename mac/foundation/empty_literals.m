/* `@[]` and `@{}`, which clang compiles to two constants. They exist before any code runs, so using robjc-mac sends
 * Foundation no message. The start object points to them. */
#import <Foundation/NSArray.h>
#import <Foundation/NSDictionary.h>
#import <Foundation/NSEnumerator.h>
#import <Foundation/NSException.h>

#define CONSTANT_METHODS \
    -(id)retain { return self; } \
    -(oneway void)release {} \
    -(id)autorelease { return self; } \
    -(NSUInteger)retainCount { return NSUIntegerMax; } \
    -(NSZone *)zone { return NSDefaultMallocZone(); } \
    -(id)copyWithZone:(NSZone *)zone { return self; } \
    -(NSUInteger)count { return 0; } \
    -(NSUInteger)countByEnumeratingWithState:(NSFastEnumerationState *)state objects:(id[])objects count:(NSUInteger)room { \
        return 0; \
    }

/* Foundation keeps a count in the two words before an object. */
#define CONSTANT(class, symbol) \
    __asm__(".pushsection .data\n.balign 16\n.quad 0, 0\n.globl " #symbol "\n.type " #symbol ", %object\n" #symbol ":\n" \
            ".quad \"OBJC_CLASS_$_" #class "\"\n.size " #symbol ", 8\n.popsection");

@interface RobjcEmptyArray : NSArray
@end

@implementation RobjcEmptyArray
CONSTANT_METHODS

/* Code that makes another of an object's class gets an ordinary one. */
+ (id)allocWithZone:(NSZone *)zone {
    return (id)[NSArray allocWithZone:zone];
}

- (id)objectAtIndex:(NSUInteger)index {
    [NSException raise:NSRangeException format:@"index %lu beyond bounds for empty array", (unsigned long)index];
    return nil;
}
@end

@interface RobjcEmptyDictionary : NSDictionary
@end

@implementation RobjcEmptyDictionary
CONSTANT_METHODS

+ (id)allocWithZone:(NSZone *)zone {
    return (id)[NSDictionary allocWithZone:zone];
}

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

CONSTANT(RobjcEmptyArray, _robjc_empty_array)
CONSTANT(RobjcEmptyDictionary, _robjc_empty_dictionary)
