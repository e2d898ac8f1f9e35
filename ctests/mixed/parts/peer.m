/* Compiled once per ABI, with PEER naming the class. */
#include "Root.h"
#include "peer.h"

@interface PEER : Root <Peer>
@end

@implementation PEER
- (const char *)abi { return object_getClassName(self); }
- (const char *)ask:(id<Peer>)other { return [other abi]; }
- (SEL)selector { return @selector(ask:); }
- (Protocol *)protocol { return @protocol(Peer); }
- (void)raise { @throw self; }
- (id)catchFrom:(id<Peer>)other {
    @try {
        [other raise];
    } @catch (id thrown) {
        return thrown;
    }
    return nil;
}
@end

#ifdef APPLE_ALIAS
__asm__(".globl OBJC_CLASS_$_GccPeer\n.set OBJC_CLASS_$_GccPeer, _OBJC_Class_GccPeer");
#endif
