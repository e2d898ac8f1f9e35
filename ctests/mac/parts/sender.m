#include "sender.h"

@interface Heir : NSObject <Receiving>
@end

@implementation Heir
- (long)inherited { return [super inherited] + 1; }
- (long)plain:(long)number { return 0; }
- (Large)large:(SEL)argument { return (Large){{0}}; }
- (BOOL)after:(double)real pair:(Pair)pair selector:(SEL)argument context:(void *)context { return NO; }
@end

/* These come first, so that this file's records do not become the one selectors of their names. */
__attribute__((constructor(101))) static void take_names(void) {
    sel_registerName("named");
    sel_registerName("plain:");
}

long send_plain(id<Receiving> receiver, long number) { return [receiver plain:number]; }
Large send_large(id<Receiving> receiver) { return [receiver large:@selector(named)]; }
BOOL asks_about_named(id receiver) { return [receiver respondsToSelector:@selector(named)]; }
long send_to_super(void) { return [[[Heir new] autorelease] inherited]; }

BOOL send_mixed(id<Receiving> receiver) {
    Pair pair = {1, 2};
    return [receiver after:0.5 pair:pair selector:@selector(named) context:(void *)7];
}

long call_kept_functions(id receiver) {
    typedef long (*Plain)(id, SEL, long);
    Plain of_object = (Plain)[receiver methodForSelector:@selector(plain:)];
    Plain of_class = (Plain)[[receiver class] instanceMethodForSelector:@selector(plain:)];
    return of_object == of_class ? of_object(receiver, @selector(plain:), 1) + of_class(nil, @selector(plain:), 1) : 0;
}
