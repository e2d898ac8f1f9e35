// A protocol is an instance of Protocol, has that class's categories, and can go in a collection.
//@ abis: mac
//@ needs: arc
#import <Foundation/Foundation.h>
#import <objc/Protocol.h>

#include "check.h"

@protocol Mine
@end

@implementation Protocol (Extra)
- (int)extra { return 1; }
@end

int main(void) {
    @autoreleasepool {
        id protocol = @protocol(Mine);
        CHECK([protocol isKindOfClass:[NSObject class]] && [protocol class] == [Protocol class]);
        CHECK([@[ protocol ] containsObject:protocol]);
        CHECK_EQ([protocol extra], 1);
    }
    return 0;
}
