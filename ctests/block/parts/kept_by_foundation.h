/* A program that hands Foundation blocks to keep beyond their scope. */
#ifndef TEST_STOCK_HEADERS
#import <Foundation/Foundation.h>
#else
/* With blocks on, Foundation's headers need one that GCC's runtime lacks. */
#include <objc/objc.h>

__attribute__((objc_root_class))
@interface NSObject {
    Class isa;
}
+ (Class)class;
- (BOOL)isKindOfClass:(Class)class;
@end

@interface NSString : NSObject
+ (id)stringWithFormat:(id)format, ...;
- (int)intValue;
@end

@interface NSNotificationCenter : NSObject
+ (id)defaultCenter;
- (id)addObserverForName:(id)name object:(id)object queue:(id)queue usingBlock:(void (^)(id))block;
- (void)postNotificationName:(id)name object:(id)object;
@end
#endif

#include "check.h"

static int heard;

__attribute__((noinline)) static void observe(int step) {
    __block int calls = 0;
    NSString *text = [NSString stringWithFormat:@"%d", step];
    [[NSNotificationCenter defaultCenter] addObserverForName:@"tick" object:nil queue:nil
                                                  usingBlock:^(id note) { heard = ++calls * [text intValue]; }];
    CHECK([(id) ^{ return step; } isKindOfClass:[NSObject class]]);
}

__attribute__((noinline)) static void wipeStack(void) {
    volatile char stack[4096];
    for (int index = 0; index < sizeof stack; index++) stack[index] = 0;
}

int main(void) {
    @autoreleasepool {
        @autoreleasepool { observe(7); }
        wipeStack();
        for (int round = 0; round < 2; round++) [[NSNotificationCenter defaultCenter] postNotificationName:@"tick" object:nil];
        CHECK_EQ(heard, 14);
    }
    return 0;
}
