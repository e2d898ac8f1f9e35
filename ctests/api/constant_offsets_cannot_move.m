// Giving a larger superclass to a class whose ivar offsets are constants ends in a message, not a write to them.
//@ abis: apple
//@ only: linux
//@ abort: the ivars of class 'Small' cannot move
#include <objc/NSObject.h>

#include "state.h"

DECLARE_RECORD(Small);

@interface Small : NSObject {
    long own;
}
@end
@implementation Small
@end

@interface Large : NSObject {
    long many[8];
}
@end
@implementation Large
@end

int main(void) {
    class_setSuperclass(RECORD(Small), [Large class]);
    return (int)class_getInstanceSize(RECORD(Small));
}
