// A name has one selector, wherever it comes from and whoever sends the message.
//@ abis: mac
//@ library: sender parts/sender.m abi=gcc
//@ needs: foundation
#import <Foundation/Foundation.h>

#include "check.h"
#include "parts/sender.h"

static int calls;
#define EXPECT(name) (CHECK(_cmd == @selector(name)), calls++)

@interface Receiver : NSObject <Receiving>
@end

@implementation Receiver
- (long)plain:(long)number { return EXPECT(plain:), number + 1; }
- (Large)large:(SEL)argument { return EXPECT(large:), (Large){{argument == @selector(named), 2, 3}}; }
- (BOOL)after:(double)real pair:(Pair)pair selector:(SEL)argument context:(void *)context {
    EXPECT(after:pair:selector:context:);
    return real == 0.5 && pair.second == 2 && argument == @selector(named) && context == (void *)7;
}
- (NSString *)description { return EXPECT(description), @"receiver"; }
- (BOOL)isEqual:(id)other { return EXPECT(isEqual:), NO; }
@end

@implementation NSObject (Inherited)
- (long)inherited { return EXPECT(inherited), 5; }
@end

static SEL asked[5];

@interface Forwarder : NSObject
@end

@implementation Forwarder
+ (BOOL)resolveInstanceMethod:(SEL)selector { return asked[0] = selector, NO; }
- (id)forwardingTargetForSelector:(SEL)selector { return asked[1] = selector, nil; }
- (NSMethodSignature *)methodSignatureForSelector:(SEL)selector {
    asked[2] = selector;
    return [Receiver instanceMethodSignatureForSelector:selector];
}
- (void)forwardInvocation:(NSInvocation *)invocation {
    asked[3] = [invocation selector];
    [invocation invokeWithTarget:[[Receiver new] autorelease]];
    [invocation getArgument:&asked[4] atIndex:1];
}
- (BOOL)respondsToSelector:(SEL)selector { return selector == @selector(named); }
@end

static void check_asked(SEL selector) {
    for (int i = 0; i < 5; i++) CHECK(asked[i] == selector);
    memset(asked, 0, sizeof asked);
}

#define CHECK_CALLS(count, ...) (calls = 0, CHECK(__VA_ARGS__), CHECK_EQ(calls, count))

int main(void) {
    @autoreleasepool {
        CHECK(NSSelectorFromString(@"length") == @selector(length));
        CHECK(method_getName(class_getInstanceMethod([NSString class], @selector(length))) == @selector(length));
        CHECK(protocol_getMethodDescription(@protocol(Receiving), @selector(plain:), YES, YES).name == @selector(plain:));

        Receiver *receiver = [[Receiver new] autorelease], *other = [[Receiver new] autorelease];
        for (int warm = 0; warm < 2; warm++) {
            CHECK_CALLS(1, send_plain(receiver, 1) == 2);
            CHECK_CALLS(1, send_large(receiver).words[0] == 1);
            CHECK_CALLS(1, send_mixed(receiver));
            CHECK_CALLS(1, send_to_super() == 6);
            CHECK_CALLS(2, call_kept_functions(receiver) == 4);
            CHECK_CALLS(1, [[NSString stringWithFormat:@"%@", receiver] isEqual:@"receiver"]);
            CHECK_CALLS(1, ![@[other] containsObject:receiver]);
        }

        id forwarder = [[Forwarder new] autorelease];
        CHECK_CALLS(1, send_plain(forwarder, 2) == 3);
        check_asked(@selector(plain:));
        CHECK_CALLS(1, send_large(forwarder).words[0] == 1);
        check_asked(@selector(large:));
        CHECK_CALLS(1, [forwarder after:0.5 pair:(Pair){1, 2} selector:@selector(named) context:(void *)7]);
        check_asked(@selector(after:pair:selector:context:));
        CHECK(asks_about_named(forwarder));

        // Code that passes the one selector gets the method itself.
        Method method = class_getInstanceMethod([Receiver class], @selector(plain:));
        CHECK([receiver methodForSelector:@selector(plain:)] == method_getImplementation(method));
    }
    return 0;
}
