// Key-value coding finds ivars and accessors, and observing makes a subclass at run time.
//@ abis: gcc gcc-clang
//@ needs: foundation
//@ runtime: shared drop-in preload
//> balance = 5
//> balance = 7
//> owner = Ada
#import <Foundation/Foundation.h>

#include "check.h"

@interface Account : NSObject {
    int balance;
    NSString *owner;
}
@property int balance;
@end

@implementation Account
@synthesize balance;
- (void)observeValueForKeyPath:(NSString *)path ofObject:(id)object change:(NSDictionary *)change context:(void *)context {
    printf("%s = %s\n", [path UTF8String], [[[change objectForKey:NSKeyValueChangeNewKey] description] UTF8String]);
}
@end

int main(void) {
    NSAutoreleasePool *pool = [NSAutoreleasePool new];
    Account *account = [[Account new] autorelease], *observer = [[Account new] autorelease];
    [account addObserver:observer forKeyPath:@"balance" options:NSKeyValueObservingOptionNew context:NULL];
    [account addObserver:observer forKeyPath:@"owner" options:NSKeyValueObservingOptionNew context:NULL];
    CHECK(object_getClass(account) != [Account class] && [account class] == [Account class]);
    account.balance = 5;
    [account setValue:[NSNumber numberWithInt:7] forKey:@"balance"];
    [account setValue:@"Ada" forKey:@"owner"];
    [account removeObserver:observer forKeyPath:@"balance"];
    [account removeObserver:observer forKeyPath:@"owner"];
    account.balance = 9;
    CHECK_EQ([[account valueForKey:@"balance"] intValue], 9);
    [pool release];
    return 0;
}
