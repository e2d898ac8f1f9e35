// With either library, the earliest constructor that a program may have finds its classes loaded, and can message them.
//@ abis: apple -mac
//@ only: linux native
//@ runtime: shared static
//@ levels: 2
//> load
//> constructor
//> main
#include <objc/NSObject.h>
#include <stdio.h>

@interface Early : NSObject
@end

@implementation Early
+ (void)load { puts("load"); }
- (void)say:(const char *)text { puts(text); }
@end

__attribute__((constructor(101))) static void construct(void) { [[Early new] say:"constructor"]; }

int main(void) {
    [[Early new] say:"main"];
    return 0;
}
