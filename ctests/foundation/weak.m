// A weak reference to one of Foundation's objects is nil before -dealloc starts, whatever its -release does, and
// leaves its class and key-value observing alone.
//@ needs: arc foundation
#include "Mortal.h"

static __weak id watched;

/* Out of line, or the optimizer takes a weak load to give what was just stored. */
__attribute__((noinline)) static BOOL isNil(__weak id *variable) { return *variable == nil; }

static void checkIsGone(__unsafe_unretained id object) {
    CHECK(watched == nil);
    __weak id late = object;
    CHECK(isNil(&late));
}

@interface Observer : NSObject
@property int changes;
@end
@implementation Observer
- (void)observeValueForKeyPath:(NSString *)path ofObject:(id)object change:(NSDictionary *)change context:(void *)context {
    _changes++;
}
@end

@interface Standin : NSProxy
@end
@implementation Standin
- (void)dealloc { checkIsGone(self); }
@end

static void watch(id (^make)(void), BOOL isImmortal) {
    @autoreleasepool {
        __attribute__((objc_precise_lifetime)) id object = make();
        Class cls = object_getClass(object);
        watched = object;
        @autoreleasepool {
            CHECK(watched == object && [NSArray arrayWithObject:object]);
        }
        CHECK(watched == object && object_getClass(object) == cls);
    }
    CHECK_EQ(watched != nil, isImmortal);
}

int main(void) {
    onDealloc = checkIsGone;
    @autoreleasepool {
        (void)[Mortal new];
    }

    watch(^{ return [Mortal new]; }, NO);
    watch(^{ return [NSMutableArray arrayWithObject:@1]; }, NO);
    watch(^{ return [NSString stringWithFormat:@"%d", 42]; }, NO);
    watch(^{ return [Standin alloc]; }, NO);
    watch(^{ return [NSIndexPath indexPathWithIndex:7]; }, NO);
    watch(^{ return [NSNull null]; }, YES);
    watch(^{ return @"constant"; }, YES);
    watch(^{ return [NSBundle mainBundle]; }, YES);
    watch(^id { return [NSObject class]; }, YES);

    @autoreleasepool {
        Observer *observer = [Observer new];
        Mortal *early = [Mortal new], *late = [Mortal new];
        __weak Mortal *weakEarly = early;
        for (Mortal *object in @[ early, late ]) [object addObserver:observer forKeyPath:@"age" options:0 context:NULL];
        watched = late;
        weakEarly.age = 1;
        [watched setAge:2];
        CHECK(observer.changes == 2 && [late class] == [Mortal class]);
        for (Mortal *object in @[ early, late ]) [object removeObserver:observer forKeyPath:@"age"];
        watched = nil;
    }
    CHECK_EQ(deaths, 4);
    return 0;
}
