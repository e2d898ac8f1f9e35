/* What each ABI's side of a test offers to the others. */
#include <objc/runtime.h>

@protocol Peer
- (const char *)abi;
- (const char *)ask:(id<Peer>)other;
- (SEL)selector;
- (Protocol *)protocol;
- (void)raise;
- (id)catchFrom:(id<Peer>)other;
@end
