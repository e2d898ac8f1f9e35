// A proxy's class answers what every class does.
//@ abis: mac
//@ needs: arc blocks foundation
//@ no-valgrind: Foundation's faults are run on purpose
//@ run: repaired
//@ run: unrepaired
//@ env: ROBJC_SKIP_REPAIRS=proxy_classes
#include "Claim.h"

@interface Stand : NSProxy <NSLocking>
@end

@implementation Stand
- (void)lock {}
- (void)unlock {}
@end

int main(void) {
    id stand = [Stand class];
    CLAIM("its ancestors", { return [stand isSubclassOfClass:[NSProxy class]] && ![stand isSubclassOfClass:[NSObject class]]; });
    CLAIM("its protocols", { return [stand conformsToProtocol:@protocol(NSLocking)] && ![stand conformsToProtocol:@protocol(NSCopying)]; });
    CLAIM("its methods", { return [stand instancesRespondToSelector:@selector(lock)] && ![stand instancesRespondToSelector:@selector(open)]; });
    CLAIM("their types", { return [[stand instanceMethodSignatureForSelector:@selector(lock)] numberOfArguments] == 2; });
}
