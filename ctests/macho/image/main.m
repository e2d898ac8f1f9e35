#include "Shape.h"
#include <objc/robjc.h>

@interface Square : Shape
@property int size;
@end
@implementation Square
+ (void)load { printf("load Square\n"); }
- (int)sides { return 3 + [super sides]; }
@end

@interface Shape (Program)
@end
@implementation Shape (Program)
+ (void)load { printf("load Shape(Program)\n"); }
- (const char *)origin { return "program"; }
@end

static void mapped(unsigned count, const char *const *paths, const struct mach_header *const *headers) {
    for (unsigned i = 0; i < count; i++) printf("mapped %s %x\n", paths[i], *(const unsigned *)headers[i]);
}

int main(void) {
    robjc_notify_register(mapped, 0, 0);
    Square *square = [Square new];
    square.size = 7;
    printf("%s of %d sides, size %d at offset %ld\n", [square name], [square sides], square.size,
           (long)ivar_getOffset(class_getInstanceVariable([Square class], "_size")));
    printf("the category of the %s wins\n", [square origin]);
    printf("conforms: %d\n", [square conformsToProtocol:@protocol(Named)] && @protocol(Named) == objc_getProtocol("Named"));
    printf("Shape is in %s; Apples is %s\n", class_getImageName([Shape class]), class_getName(objc_getClass("Apples")));

    Method sides = class_getInstanceMethod([Shape class], @selector(sides));
    printf("types %s, selector %d\n", method_getTypeEncoding(sides), method_getName(sides) == @selector(sides));
    method_exchangeImplementations(sides, class_getInstanceMethod([Shape class], @selector(corners)));
    printf("after an exchange, %d sides and %d corner\n", [square sides], [square corners]);
    [square release];
    return 0;
}
