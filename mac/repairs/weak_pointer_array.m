// An NSPointerArray with weak memory holds weak references. Foundation's holds plain pointers, which dangle.

#import <objc/objc-arc.h>

#import "Repair.h"

/// A weak variable that an array can hold.
@interface RobjcWeakSlot : NSObject {
@public
    id object;
}
@end

@implementation RobjcWeakSlot

- (void)dealloc {
    objc_storeWeak(&object, nil);
    [super dealloc];
}

@end

static RobjcWeakSlot *slotFor(void *pointer) {
    RobjcWeakSlot *slot = [[RobjcWeakSlot new] autorelease];
    objc_storeWeak(&slot->object, pointer);
    return slot;
}

@interface RobjcWeakPointerArray : NSPointerArray {
    NSMutableArray *_slots;
    NSPointerFunctions *_functions;
    unsigned long _mutations;
}
@end

@implementation RobjcWeakPointerArray

- (id)initWithPointerFunctions:(NSPointerFunctions *)functions {
    _slots = [NSMutableArray new];
    _functions = [functions copy];
    return self;
}

- (void)dealloc {
    [_slots release];
    [_functions release];
    [super dealloc];
}

- (id)copyWithZone:(NSZone *)zone {
    RobjcWeakPointerArray *copy = [[RobjcWeakPointerArray alloc] initWithPointerFunctions:_functions];
    [copy->_slots setArray:_slots];
    return copy;
}

- (NSPointerFunctions *)pointerFunctions {
    return [[_functions copy] autorelease];
}

- (NSUInteger)count {
    return [_slots count];
}

- (void)setCount:(NSUInteger)count {
    while ([_slots count] < count) [self addPointer:NULL];
    while ([_slots count] > count) [self removePointerAtIndex:[_slots count] - 1];
}

- (void *)pointerAtIndex:(NSUInteger)index {
    return objc_loadWeak(&((RobjcWeakSlot *)[_slots objectAtIndex:index])->object);
}

- (void)insertPointer:(void *)pointer atIndex:(NSUInteger)index {
    [_slots insertObject:slotFor(pointer) atIndex:index];
    _mutations++;
}

- (void)removePointerAtIndex:(NSUInteger)index {
    [_slots removeObjectAtIndex:index];
    _mutations++;
}

- (void)replacePointerAtIndex:(NSUInteger)index withPointer:(void *)pointer {
    [_slots replaceObjectAtIndex:index withObject:slotFor(pointer)];
}

- (NSArray *)allObjects {
    NSMutableArray *objects = [NSMutableArray array];
    for (id object in (id<NSFastEnumeration>)self)
        if (object) [objects addObject:object];
    return objects;
}

- (void)compact {
    @autoreleasepool {
        NSArray *objects = [self allObjects];
        [self setCount:0];
        for (id object in objects) [self addPointer:object];
    }
}

- (NSUInteger)countByEnumeratingWithState:(NSFastEnumerationState *)state objects:(id *)buffer count:(NSUInteger)room {
    NSUInteger count = 0;
    while (count < room && state->state < [_slots count]) buffer[count++] = [self pointerAtIndex:state->state++];
    state->itemsPtr = buffer;
    state->mutationsPtr = &_mutations;
    return count;
}

@end

static id (*original)(id, SEL, NSPointerFunctionsOptions);

static id initWithOptions(id self, SEL _cmd, NSPointerFunctionsOptions options) {
    if ((options & 0xff) != NSPointerFunctionsWeakMemory) return original(self, _cmd, options);
    [self release];
    return [[RobjcWeakPointerArray alloc] initWithPointerFunctions:[NSPointerFunctions pointerFunctionsWithOptions:options]];
}

REPAIR(weak_pointer_array) {
    original = replaceInstanceMethod("NSConcretePointerArray", "initWithOptions:", initWithOptions);
}
