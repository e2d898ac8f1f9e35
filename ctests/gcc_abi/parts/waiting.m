#include <objc/Object.h>

@interface Later : Object { long field; }
@end

@interface Waiting : Later
@end

#if DEFINES_SUPERCLASS
@implementation Later
+ (int)inherited { return 7; }
@end
#else
@implementation Waiting
@end
__asm__(".globl waiting_class\n.set waiting_class, _OBJC_Class_Waiting");
__asm__(".globl OBJC_CLASS_$_Waiting\n.set OBJC_CLASS_$_Waiting, _OBJC_Class_Waiting");
#endif
