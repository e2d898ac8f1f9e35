// A category from gcc extends a class of Apple's ABI, once the link symbol that gcc expects is defined.
//@ abis: gcc
//@ library: apple parts/peer.m abi=apple -DPEER=ApplePeer
//@ link-flags: -Wl,--defsym=__objc_class_name_ApplePeer=0
//> loaded
#include "check.h"
#include "parts/peer.h"

@interface ApplePeer
+ (id)new;
@end

@implementation ApplePeer (FromGcc)
+ (void)load { puts("loaded"); }
- (const char *)abi { return "extended"; }
@end

int main(void) {
    id<Peer> peer = [ApplePeer new];
    CHECK_STR([peer ask:peer], "extended");
    return 0;
}
