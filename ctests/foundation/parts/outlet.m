#import <Foundation/NSPort.h>
#include <objc/runtime.h>

#include "check.h"

@interface NAME : NSPort
@end

@implementation NAME
+ (void)check {
    NAME *port = [self new];
    CHECK_EQ((char *)(void *)&port->_delegate - (char *)(uintptr_t)port,
             ivar_getOffset(class_getInstanceVariable([NSPort class], "_delegate")));
    port->_delegate = self;
    CHECK([port delegate] == self && [port class] == self);
}
@end
