// A category of Apple's ABI extends a class from gcc, through an alias that gives the class Apple's link symbol.
//@ abis: apple
//@ only: linux
//@ sources: parts/peer.m:abi=gcc:-DPEER=GccPeer:-DAPPLE_ALIAS
//> loaded
#include "check.h"
#include "parts/peer.h"

__attribute__((objc_root_class))
@interface GccPeer
+ (id)new;
@end

@implementation GccPeer (FromApple)
+ (void)load { puts("loaded"); }
- (const char *)abi { return "extended"; }
@end

int main(void) {
    id<Peer> peer = (id)[GccPeer new];
    CHECK_STR([peer ask:peer], "extended");
    return 0;
}
