// NSException travels both ways between the program and the gcc-built Foundation.
//@ needs: foundation
#import <Foundation/Foundation.h>

#include "check.h"

@interface Grumpy : NSObject
@end

@implementation Grumpy
- (NSComparisonResult)compare:(id)other {
    @throw [NSException exceptionWithName:@"Grumpy" reason:@"no" userInfo:nil];
}
@end

int main(void) {
    NSAutoreleasePool *pool = [NSAutoreleasePool new];
    NSString *name = nil;
    @try {
        [[NSArray array] objectAtIndex:1];
    } @catch (NSException *caught) {
        name = [caught name];
    }
    CHECK([name isEqual:NSRangeException]);

    id grumpy = [[Grumpy new] autorelease];
    @try {
        [[NSArray arrayWithObjects:grumpy, grumpy, nil] sortedArrayUsingSelector:@selector(compare:)];
    } @catch (NSException *caught) {
        name = [caught name];
    }
    CHECK([name isEqual:@"Grumpy"]);
    [pool release];
    return 0;
}
