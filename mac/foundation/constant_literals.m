/* The literals that clang 23 makes at compile time for -fobjc-runtime=macosx-11 or later. The compiler fixes the classes'
 * names and ivars. This library comes before the runtime, whose classes of these names need no Foundation. */
#import <Foundation/NSArray.h>
#import <Foundation/NSDictionary.h>
#import <Foundation/NSEnumerator.h>
#import <Foundation/NSException.h>
#import <Foundation/NSValue.h>

#include "constant.h"

@interface NSConstantArray : NSArray {
    NSUInteger _count;
    const id *_objects;
}
@end

@implementation NSConstantArray
UNCOUNTED_METHODS(NSArray)

- (NSUInteger)count {
    return _count;
}

- (id)objectAtIndex:(NSUInteger)index {
    if (index >= _count)
        [NSException raise:NSRangeException format:@"index %lu beyond bounds [0 .. %lu]", index, _count - 1];
    return _objects[index];
}
@end

@interface NSConstantDictionary : NSDictionary {
    NSUInteger _options, _count;
    const id *_keys, *_objects;
}
@end

@implementation NSConstantDictionary
UNCOUNTED_METHODS(NSDictionary)

- (NSUInteger)count {
    return _count;
}

- (id)objectForKey:(id)key {
    for (NSUInteger index = 0; index < _count; index++)
        if ([key isEqual:_keys[index]]) return _objects[index];
    return nil;
}

- (NSEnumerator *)keyEnumerator {
    return [[NSArray arrayWithObjects:_keys count:_count] objectEnumerator];
}

- (NSEnumerator *)objectEnumerator {
    return [[NSArray arrayWithObjects:_objects count:_count] objectEnumerator];
}

- (NSUInteger)countByEnumeratingWithState:(NSFastEnumerationState *)state objects:(id[])objects count:(NSUInteger)room {
    state->itemsPtr = (id *)_keys;
    state->mutationsPtr = &state->extra[0];
    return state->state++ ? 0 : _count;
}
@end

/* Answers as the ordinary number of its value does. */
@interface RobjcConstantNumber : NSNumber
@end

@interface RobjcConstantNumber (Subclasses)
- (NSNumber *)robjc_number;
@end

/* The pool keeps the ordinary number from piling up in the caller's. */
#define PASSED_ON(type, name) \
    -(type)name { \
        @autoreleasepool { return [[self robjc_number] name]; } \
    }

@implementation RobjcConstantNumber
UNCOUNTED_METHODS(NSNumber)
PASSED_ON(BOOL, boolValue)
PASSED_ON(signed char, charValue)
PASSED_ON(short, shortValue)
PASSED_ON(int, intValue)
PASSED_ON(long, longValue)
PASSED_ON(long long, longLongValue)
PASSED_ON(NSInteger, integerValue)
PASSED_ON(unsigned char, unsignedCharValue)
PASSED_ON(unsigned short, unsignedShortValue)
PASSED_ON(unsigned, unsignedIntValue)
PASSED_ON(unsigned long, unsignedLongValue)
PASSED_ON(unsigned long long, unsignedLongLongValue)
PASSED_ON(NSUInteger, unsignedIntegerValue)
PASSED_ON(float, floatValue)
PASSED_ON(double, doubleValue)
PASSED_ON(const char *, objCType)
PASSED_ON(NSUInteger, hash)

- (void)getValue:(void *)value {
    [[self robjc_number] getValue:value];
}

- (NSComparisonResult)compare:(NSNumber *)other {
    return [[self robjc_number] compare:other];
}

- (NSString *)descriptionWithLocale:(id)locale {
    return [[self robjc_number] descriptionWithLocale:locale];
}
@end

@interface NSConstantIntegerNumber : RobjcConstantNumber {
    const char *_encoding;
    long long _value;
}
@end

@implementation NSConstantIntegerNumber
- (NSNumber *)robjc_number {
    switch (*_encoding) {
    case 'C': return [NSNumber numberWithUnsignedChar:_value];
    case 'S': return [NSNumber numberWithUnsignedShort:_value];
    case 'I': return [NSNumber numberWithUnsignedInt:_value];
    case 'L':
    case 'Q': return [NSNumber numberWithUnsignedLongLong:_value];
    default: return [NSNumber numberWithLongLong:_value];
    }
}
@end

@interface NSConstantFloatNumber : RobjcConstantNumber {
    float _value;
}
@end

@implementation NSConstantFloatNumber
- (NSNumber *)robjc_number {
    return [NSNumber numberWithFloat:_value];
}
@end

@interface NSConstantDoubleNumber : RobjcConstantNumber {
    double _value;
}
@end

@implementation NSConstantDoubleNumber
- (NSNumber *)robjc_number {
    return [NSNumber numberWithDouble:_value];
}
@end

@interface RobjcConstantBoolean : RobjcConstantNumber
@end

extern char __kCFBooleanTrue[];

@implementation RobjcConstantBoolean
- (NSNumber *)robjc_number {
    return [NSNumber numberWithBool:self == (void *)__kCFBooleanTrue];
}
@end

CONSTANT(RobjcConstantBoolean, __kCFBooleanTrue)
CONSTANT(RobjcConstantBoolean, __kCFBooleanFalse)
