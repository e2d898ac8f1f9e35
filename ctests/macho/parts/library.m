#include "Shape.h"

@implementation Shape {
    long unseen[4]; // makes the subclass's ivars slide
}
+ (void)load { printf("load Shape\n"); }
+ (void)initialize { printf("initialize %s\n", class_getName(self)); }
- (const char *)name { return "shape"; }
- (int)sides { return 1; }
- (int)corners { return 2; }
@end

@interface Shape (Library)
@end
@implementation Shape (Library)
+ (void)load { printf("load Shape(Library)\n"); }
- (const char *)origin { return "library"; }
@end
