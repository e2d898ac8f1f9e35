#include "subjects.h"

const char *spell(Class class) {
    static char spelling[80];
    snprintf(spelling, sizeof spelling, "%s%s", class_isMetaClass(class) ? "+" : "", class_getName(class));
    return spelling;
}

int ask(void *receiver, SEL selector) {
    return ((int (*)(id, SEL))objc_msg_lookup(receiver, selector))(receiver, selector);
}

@implementation Base
+ (void)initialize { printf("initialize %s\n", class_getName(self)); }
+ (int)classNumber { return 1; }
- (int)number { return 2; }
- (int)inherited { return 3; }
- (SEL)command { return _cmd; }
- (int)conflicting { return 0; }
@end

SEL sent_command(Base *base) { return [base command]; }

@implementation Varied
@synthesize last;
- (int)number { return 10 + [super number]; }
- (oneway void)post:(bycopy in id)message reply:(out id *)reply {}
- (byref id)peer:(inout const char *)name { return self; }
- (Large)large:(Point)p choice:(Choice)c bits:(Bits)b { return (Large){}; }
- (long double)small:(char)c real:(float)f complex:(_Complex double)z vector:(Vector)v { return 0; }
+ (void)array:(int[4])a function:(void (*)(void))f class:(Class)c selector:(SEL)s, ... {}
@end

@interface Varied (Extra) <Empty>
@end

@implementation Varied (Extra)
- (int)extra { return 4; }
+ (int)classExtra { return 5; }
- (char)last { return 'c'; }
@end

@implementation Bare
@end

@implementation Lone
+ (int)both { return 6; }
- (int)both { return 7; }
- (int)number { return 8; }
- (double)conflicting { return 0; }
@end

@implementation Lone (Extra)
- (int)both { return 20; }
- (int)number { return 21; }
- (int)extra { return 22; }
@end

static int resolved(id self, SEL _cmd) { return 9; }

@implementation Lazy
+ (void)initialize { puts("initialize Lazy"); }
+ (BOOL)resolveInstanceMethod:(SEL)selector {
    printf("resolve -%s\n", sel_getName(selector));
    return !strncmp(sel_getName(selector), "lazy", 4) && class_addMethod(self, selector, (IMP)resolved, "i@:");
}
+ (BOOL)resolveClassMethod:(SEL)selector {
    printf("resolve +%s\n", sel_getName(selector));
    return !strncmp(sel_getName(selector), "lazy", 4) && class_addMethod(META(Lazy), selector, (IMP)resolved, "i@:");
}
@end
