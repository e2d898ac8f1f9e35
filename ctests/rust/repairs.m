// robjc-rust installs its repairs and initializes Foundation, also when Foundation is linked first and so would start last.
//@ abis: gnustep1
//@ needs: blocks foundation
//@ only: native
//@ link-flags: -lrobjc-rust
#import <Foundation/Foundation.h>
#include <pthread.h>

#include "check.h"
#include "state.h"

static int deaths;

/// It has no pool.
static void *autorelease(void *unused) {
    [[[NSData alloc] initWithBytesNoCopy:"abc" length:3 deallocator:^(void *bytes, NSUInteger length) { deaths += length; }]
        autorelease];
    return NULL;
}

int main(void) {
    CHECK(robjc_class_state(objc_lookUpClass("NSAutoreleasePool")) & INITIALIZED);
    @autoreleasepool {
        for (long long integer = -2; integer < 100; integer += 11) {
            NSNumber *wide = [NSNumber numberWithInteger:integer], *narrow = [NSNumber numberWithInt:(int)integer];
            long long value = 1LL << 40;
            [wide getValue:&value];
            CHECK_EQ(value, integer);
            CHECK_STR([wide objCType], "q");
            CHECK([wide isEqual:narrow] && [wide hash] == [narrow hash]);
        }
        CHECK([[NSDecimalNumber numberWithLongLong:3] isKindOfClass:[NSDecimalNumber class]]);

        NSRange range = {0, 0};
        [[NSValue valueWithRange:NSMakeRange(1, 2)] getValue:&range];
        CHECK_EQ(range.length, 2);

        pthread_t thread;
        CHECK(pthread_create(&thread, NULL, autorelease, NULL) == 0 && pthread_join(thread, NULL) == 0);
        CHECK_EQ(deaths, 3);
    }
    return 0;
}
