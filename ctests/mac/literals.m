// Every kind of literal is Foundation's, already in +load and in a C constructor, where all the image's classes exist.
//@ abis: mac
//@ needs: arc
//> load
//> constructor
//> main
#import <Foundation/Foundation.h>

#include "check.h"

typedef struct __attribute__((objc_boxable)) {
    int left, right;
} Pair;

@interface Later : NSObject
@end

static void check_literals(const char *when) {
    @autoreleasepool {
        CHECK([@"plain" isKindOfClass:[NSString class]]);
        CHECK([@"gr\u00fc\u00df \U0001F600" isEqual:[NSString stringWithUTF8String:"gr\u00fc\u00df \U0001F600"]]);
        CHECK_EQ([@"gr\u00fc\u00df \U0001F600" length], 7);
        CHECK_EQ([@"a\0b" length], 3);
        CHECK([@"" isEqual:[NSString string]]);

        CHECK([@[] isEqual:[NSArray array]] && [[NSArray array] isEqual:@[]]);
        CHECK([@{} isEqual:[NSDictionary dictionary]] && [[NSDictionary dictionary] isEqual:@{}]);
        CHECK([[@[] arrayByAddingObject:@1] isEqual:@[@1]]);
        CHECK([[@[] mutableCopy] isKindOfClass:[NSMutableArray class]]);
        CHECK([[@{} allKeys] isEqual:@[]] && !@{}[@"key"]);
        for (id item in @{}) FAIL("%s is in the empty dictionary", [[item description] UTF8String]);
        id nested = @{@"empty": @[@[], @{}]};
        CHECK([[NSKeyedUnarchiver unarchiveObjectWithData:[NSKeyedArchiver archivedDataWithRootObject:nested]] isEqual:nested]);
        id empty = @[];
        __weak id weak = empty;
        CHECK(weak == empty);

        id yes = @YES, boxed = @([yes boolValue]);
        CHECK(yes == [NSNumber numberWithBool:YES] && boxed == yes);
        Pair pair = {1, 2}, copy;
        [@(pair) getValue:&copy];
        CHECK_EQ(copy.right, 2);
        CHECK([[Later new] isKindOfClass:NSClassFromString(@"Later")]);
    }
    puts(when);
}

@interface Early : NSObject
@end

@implementation Early
+ (void)load { check_literals("load"); }
@end

@implementation Later
@end

__attribute__((constructor)) static void construct(void) { check_literals("constructor"); }

int main(void) {
    check_literals("main");
    return 0;
}
