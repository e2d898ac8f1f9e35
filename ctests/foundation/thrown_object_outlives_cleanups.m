// A thrown object survives the cleanups that release it, and is not kept from a handler that owns it.
//@ abis: gcc gnustep1 mac
//@ needs: foundation
#import <Foundation/Foundation.h>

#include "check.h"

static int deaths;

@interface Mortal : NSException
@end

@implementation Mortal
- (void)dealloc {
    deaths++;
    [super dealloc];
}
@end

static void drop(id *variable) { [*variable release]; }

static void throw_with_cleanup(void) {
    __attribute__((cleanup(drop))) id thrown = [[Mortal alloc] initWithName:@"Name" reason:nil userInfo:nil];
    [thrown raise];
}

static void throw_with_finally(void) {
    id thrown = [Mortal alloc];
    @try {
        @throw thrown;
    } @finally {
        [thrown release];
    }
}

static void check_survival(void (*thrower)(void)) {
    NSAutoreleasePool *pool = [NSAutoreleasePool new];
    deaths = 0;
    @try {
        thrower();
    } @catch (Mortal *caught) {
        CHECK_EQ(deaths, 0);
    }
    [pool release];
    CHECK_EQ(deaths, 1);
}

int main(void) {
    check_survival(throw_with_cleanup);
    check_survival(throw_with_finally);
    @try {
        @throw [Mortal alloc];
    } @catch (id caught) {
        [caught release];
#if !TEST_ABI_MAC // As in objc4, the exception keeps it until the handler ends.
        CHECK_EQ(deaths, 2);
#endif
    }
    CHECK_EQ(deaths, 2);
    return 0;
}
