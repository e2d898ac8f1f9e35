// An object in -dealloc gets no weak reference, however deep the deallocations nest, but the next one at its address does.
//@ needs: clang foundation nonfragile
//@ no-valgrind: it waits for an address to be used again
//@ no-sanitizers: it waits for an address to be used again
//@ run: plain
//@ run: zombies
#import <Foundation/Foundation.h>
#include <objc/objc-internal.h>

#include "check.h"

static BOOL takesWeakReference(id object) {
    id variable, loaded;
    objc_initWeak(&variable, object);
    loaded = objc_loadWeakRetained(&variable);
    objc_destroyWeak(&variable);
    [loaded release];
    return loaded != nil;
}

static int successors;

@interface Link : NSObject {
  @public
    Link *next;
    BOOL isQuiet;
}
@end

@implementation Link
- (void)dealloc {
    BOOL wasQuiet = isQuiet;
    [next release];
    CHECK(_objc_rootIsDeallocating(self));
    CHECK(wasQuiet || !takesWeakReference(self));
    [super dealloc];
    if (wasQuiet) return;

    Link *made[20];
    for (int i = 0; i < 20; i++) {
        made[i] = [Link new];
        made[i]->isQuiet = YES;
        successors += made[i] == self;
        CHECK(takesWeakReference(made[i]));
    }
    for (int i = 0; i < 20; i++) [made[i] release];
}
@end

int main(int count, char **arguments) {
    [NSObject class];
    NSZombieEnabled = NSDeallocateZombies = strcmp(arguments[1], "zombies") == 0;
    Link *chain = nil;
    for (int i = 0; i < 200; i++) {
        Link *link = [Link new];
        link->next = chain;
        chain = link;
    }
    [chain release];
    CHECK(successors > 0);
    return 0;
}
