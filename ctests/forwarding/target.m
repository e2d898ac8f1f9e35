// forwardingTargetForSelector: is asked at every send, for any kind of result, and targets can be chained.
#include "../messenger/parts/results.h"

static long asked;

@interface Proxy : Root {
@public
    id target;
}
@end

@implementation Proxy
+ (id)forwardingTargetForSelector:(SEL)selector { return [Results new]; }
- (id)forwardingTargetForSelector:(SEL)selector {
    asked++;
    return target;
}
@end

static Results *proxy_for(id target) {
    Proxy *proxy = [Proxy new];
    proxy->target = target;
    return (Results *)proxy;
}

int main(void) {
    Results *first = [Results new], *second = [Results new];
    Results *near = proxy_for(first), *far = proxy_for(proxy_for(second));
    for (int pass = 0; pass < 2; pass++) {
        CHECK_RESULTS(near, first);
        CHECK_RESULTS(far, second);
    }
    asked = 0;
    CHECK_EQ([far integer], 1);
    CHECK_EQ(asked, 2);
    CHECK(![near respondsToSelector:@selector(integer)]);
    CHECK_EQ([(id)[Proxy class] integer], 1);
    return 0;
}
