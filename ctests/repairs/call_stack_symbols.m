// A call stack's lines have the Mac's columns, and name methods.
//@ abis: mac
//@ needs: arc blocks foundation
//@ no-valgrind: Foundation's faults are run on purpose
//@ no-sanitizers: they add a frame of their own to a backtrace
//@ run: repaired
//@ run: unrepaired
//@ env: ROBJC_SKIP_REPAIRS=call_stack_symbols
#include "Claim.h"

static BOOL isInMethod(NSString *line, NSString *method) {
    return [line length] > 59 && [[line substringWithRange:NSMakeRange(4, 5)] isEqual:@"test "] &&
           [[line substringWithRange:NSMakeRange(39, 3)] isEqual:@" 0x"] && [[line substringFromIndex:59] hasPrefix:method];
}

@interface Caller : NSObject
@end

@implementation Caller
- (BOOL)seesItself { return isInMethod([[NSThread callStackSymbols] firstObject], @"-[Caller seesItself] + "); }
- (BOOL)seesItselfInException {
    @try {
        [NSException raise:@"Name" format:@"why"];
    } @catch (NSException *exception) {
        for (NSString *line in [exception callStackSymbols])
            if (isInMethod(line, @"-[Caller seesItselfInException] + ")) return YES;
    }
    return NO;
}
@end

int main(void) {
    CLAIM("a thread's", { return [[Caller new] seesItself]; });
    CLAIM("an exception's", { return [[Caller new] seesItselfInException]; });
}
