// A weak reference changes neither a Foundation object's count nor its class's methods, however the object dies. The
// program's first weak store comes from a -dealloc.
//@ needs: foundation
#import <Foundation/Foundation.h>
#include <objc/objc-arc.h>
#include <objc/objc-internal.h>

#include "check.h"

static id variable;
static int deaths;

static id load(void) {
    id object = objc_loadWeakRetained(&variable);
    [object release];
    return object;
}

@interface Plain : NSObject
@end
@implementation Plain
- (void)dealloc {
    id late = nil;
    CHECK(!load() && !objc_storeWeakOrNil(&late, self) && [self retainCount] == 1);
    deaths++;
    [super dealloc];
}
@end

@interface Counting : Plain
@end
@implementation Counting
- (oneway void)release {
    if (NSDecrementExtraRefCountWasZero(self)) [self dealloc];
}
@end

/* Its -dealloc keeps it for the next use. */
@interface Recycled : NSObject
@end
@implementation Recycled
- (void)dealloc {
    if (++deaths < 0) [super dealloc];
}
@end

static id watched(Class cls) {
    id object = [cls new];
    objc_storeWeak(&variable, object);
    CHECK(load() == object && NSExtraRefCount(object) == 0 && [object retainCount] == 1);
    return object;
}

int main(void) {
    IMP release = [NSObject instanceMethodForSelector:@selector(release)];
    IMP dealloc = [Plain instanceMethodForSelector:@selector(dealloc)];
    [[Plain new] release];
    [watched([Plain class]) release];
    [watched([Counting class]) release];
    ((void (*)(id, SEL))release)(watched([Plain class]), @selector(release));
    id object = watched([Plain class]);
    CHECK([object methodForSelector:@selector(dealloc)] == dealloc && [object methodForSelector:@selector(release)] == release);
    if (NSDecrementExtraRefCountWasZero(object)) [object dealloc];
    CHECK_EQ(deaths, 5);

    NSDeallocateObject(watched([Plain class]));
    CHECK(!load());

    /* A load between the last release and -dealloc gets a live object. */
    object = watched([Plain class]);
    CHECK(NSDecrementExtraRefCountWasZero(object) && objc_loadWeakRetained(&variable) == object);
    [object dealloc];
    CHECK(deaths == 5 && [object retainCount] == 1);
    [object release];
    CHECK_EQ(deaths, 6);

    object = watched([Recycled class]);
    [object release];
    CHECK(deaths == 7 && !load() && objc_storeWeak(&variable, object) && load() == object);
    NSDeallocateObject(object);
    return 0;
}
