// A retain cycle through each kind of reference. With an argument, each link back is weak and nothing leaks.
#import <Foundation/Foundation.h>
#import <objc/runtime.h>

#pragma clang diagnostic ignored "-Warc-retain-cycles"

#define CLASS(name) \
    @interface name : NSObject \
    @property(strong) id strong; \
    @property(weak) id weak; \
    @property(unsafe_unretained) id unretained; \
    @end \
    @implementation name \
    @end

CLASS(Direct) CLASS(Listed) CLASS(Mapped) CLASS(Member) CLASS(Captured) CLASS(Shared) CLASS(Host) CLASS(Bystander)

static __weak id last_seen;
static id shared;

static void leak(void) {
    Direct *direct = [Direct new];
    last_seen = direct.strong = direct;
    Listed *listed = [Listed new];
    listed.strong = [NSMutableArray arrayWithObjects:@"constant", listed, nil];
    Mapped *mapped = [Mapped new];
    mapped.strong = @{@"key" : @[ mapped ]};
    Member *member = [Member new];
    member.strong = [NSSet setWithObject:member];
    Captured *captured = [Captured new];
    captured.strong = ^{ [captured weak]; };
    Shared *owner = [Shared new];
    __block Shared *variable = owner;
    owner.strong = ^{ variable = nil; };
    Host *host = [Host new];
    objc_setAssociatedObject(host, @selector(guest), @[ host ], OBJC_ASSOCIATION_RETAIN);

    // It leaks with the host, and points back in ways that keep nothing alive.
    Bystander *bystander = host.strong = [Bystander new];
    __weak Host *weak = bystander.weak = bystander.unretained = host;
    __unsafe_unretained Host *unretained = host;
    NSValue *value = [NSValue valueWithNonretainedObject:host];
    bystander.strong = ^{ NSLog(@"%@ %@ %@", weak, unretained, value); };
}

static void behave(void) {
    Direct *parent = [Direct new], *child = [Direct new];
    parent.strong = @{@"children" : [NSMutableArray arrayWithObject:child]};
    __weak Direct *weak = child.weak = parent;
    child.strong = ^{ [weak strong]; };
    // A cycle that a global reaches is no leak.
    Shared *singleton = shared = [Shared new];
    singleton.strong = ^{ [singleton weak]; };
    NSData *json = [NSJSONSerialization dataWithJSONObject:@{@"a" : @[ @1.5, [[NSDate date] description] ]} options:0 error:NULL];
    [NSJSONSerialization JSONObjectWithData:json options:0 error:NULL];
    [[NSRunLoop currentRunLoop] runUntilDate:[NSDate date]];
}

int main(int count, char **words) {
    @autoreleasepool {
        count > 1 ? behave() : leak();
    }
    return 0;
}
