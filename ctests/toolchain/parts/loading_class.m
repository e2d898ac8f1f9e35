#include <objc/NSObject.h>
#include <objc/runtime.h>
#include <stdio.h>

@interface NAME : NSObject
@end

@implementation NAME
+ (void)load { puts(class_getName(self)); }
@end
