// Types are encoded as on a Mac, and Foundation understands them.
//@ abis: mac
//@ needs: arc
#import <Foundation/Foundation.h>

#include <objc/objc-internal.h>

#include "check.h"

#ifdef __aarch64__
#define BOOLEAN "B"
#else
#define BOOLEAN "c"
#endif

typedef struct {
    unsigned low : 3, high : 20;
    signed char after;
} Bits;

@protocol Mapping
- (NSString *)map:(NSString *)text with:(NSString * (^)(NSString *, BOOL))block;
@end

@interface Subject : NSObject <Mapping>
@property(nonatomic, getter=isOn) BOOL on;
@property(copy) NSArray *items;
@property(copy) int (^block)(int);
@property Bits bits;
@end

@implementation Subject {
    NSString<NSCopying> *_hidden;
}
- (NSString *)map:(NSString *)text with:(NSString * (^)(NSString *, BOOL))block { return block(text, YES); }
@end

@interface Relay : NSProxy
@property id target;
@end

@implementation Relay
- (NSMethodSignature *)methodSignatureForSelector:(SEL)selector { return [_target methodSignatureForSelector:selector]; }
- (void)forwardInvocation:(NSInvocation *)invocation { [invocation invokeWithTarget:_target]; }
@end

static const char *attributes(const char *name) { return property_getAttributes(class_getProperty([Subject class], name)); }

int main(void) {
    @autoreleasepool {
        CHECK_STR(@encode(BOOL), BOOLEAN);
        CHECK_STR(attributes("on"), "T" BOOLEAN ",N,GisOn,V_on");
        CHECK_STR(attributes("items"), "T@\"NSArray\",C,V_items");
        CHECK_STR(attributes("block"), "T@?,C,V_block");
        CHECK_STR(@encode(Bits), "{?=b3b20c}");

        Subject *subject = [Subject new];
        [subject setValuesForKeysWithDictionary:@{@"on": @YES, @"items": @[@1], @"hidden": @"text", @"block": ^(int n) { return n + 1; }}];
        CHECK(subject.on && subject.items.count == 1 && subject.block(1) == 2);
        CHECK([[subject valueForKey:@"on"] boolValue] && [[subject valueForKey:@"hidden"] isEqual:@"text"]);

        Bits bits = {5, 70000, 'x'}, read = {0};
        NSUInteger size;
        NSGetSizeAndAlignment(@encode(Bits), &size, NULL);
        CHECK_EQ(size, sizeof bits);
        [subject setValue:[NSValue valueWithBytes:&bits objCType:@encode(Bits)] forKey:@"bits"];
        [[subject valueForKey:@"bits"] getValue:&read];
        CHECK(read.low == 5 && read.high == 70000 && read.after == 'x');

        Relay *relay = [Relay alloc];
        relay.target = subject;
        Subject *stand = (id)relay;
        CHECK([[stand map:@"a" with:^(NSString *text, BOOL flag) { return flag ? [text uppercaseString] : text; }] isEqual:@"A"]);
        stand.bits = (Bits){1, 2, 'y'};
        CHECK(stand.bits.high == 2 && stand.bits.after == 'y' && stand.on);

        const char *extended = _protocol_getMethodTypeEncoding(@protocol(Mapping), @selector(map:with:), YES, YES);
        CHECK_EQ([[NSMethodSignature signatureWithObjCTypes:extended] numberOfArguments], 4);
    }
    return 0;
}
