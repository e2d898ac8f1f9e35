// A block's signature names the classes of its parameters, as Xcode's clang writes it.
//@ abis: mac
//@ needs: arc blocks foundation
#import <Block_private.h>
#import <Foundation/Foundation.h>

#include "check.h"

int main(void) {
    id block = ^(NSString *text, void (^done)(int)) {};
    CHECK_STR(_Block_signature((__bridge void *)block), "v24@?0@\"NSString\"8@?<v@?i>16");
    return 0;
}
