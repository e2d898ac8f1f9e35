// An NSInvocation's result is zero until it is set.
//@ abis: mac
//@ needs: arc blocks foundation
//@ no-valgrind: Foundation's faults are run on purpose
//@ run: repaired
//@ run: unrepaired
//@ env: ROBJC_SKIP_REPAIRS=invocation_result
#include "Claim.h"

typedef struct { long words[8]; } Wide;

@protocol Source
- (Wide)wide;
@end

@interface Sink : NSObject
@end

@implementation Sink
- (NSMethodSignature *)methodSignatureForSelector:(SEL)selector { return [NSMethodSignature signatureWithObjCTypes:"{?=qqqqqqqq}@:"]; }
- (void)forwardInvocation:(NSInvocation *)call {}
@end

int main(void) {
    CLAIM("it can be read", {
        long result = 1;
        [[NSInvocation invocationWithMethodSignature:[NSMethodSignature signatureWithObjCTypes:"q@:"]] getReturnValue:&result];
        return result == 0;
    });
    CLAIM("a forwarded message returns it", {
        Wide result = {{1, 1, 1, 1, 1, 1, 1, 1}};
        NSInvocation *call = [NSInvocation invocationWithMethodSignature:[[Sink new] methodSignatureForSelector:@selector(wide)]];
        [call setSelector:@selector(wide)];
        [call setReturnValue:&result];
        [call invokeWithTarget:[Sink new]];
        [call getReturnValue:&result];
        return result.words[0] == 0 && result.words[7] == 0;
    });
}
