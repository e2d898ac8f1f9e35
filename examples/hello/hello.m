#import <objc/NSObject.h>
#import <stdio.h>

@interface Greeter : NSObject
@end
@implementation Greeter
- (void)greet:(const char *)name { printf("Hello, %s!\n", name); }
@end

int main(void) { [[Greeter new] greet:"Linux"]; }
