// Classes, categories and +load in Mach-O images, with each kind of fixup and of method list.
//@ abis: apple
//@ only: macos
//@ library: shapes parts/library.m
//@ plugin: apples abi=c parts/apples.m
//@ link-choice: -Wl,-fixup_chains -Wl,-no_fixup_chains
//@ link-choice: -Wl,-objc_relative_method_lists -Wl,-no_objc_relative_method_lists
//> load Shape
//> load Shape(Library)
//> load Square
//> load Shape(Program)
//> mapped libshapes.so feedfacf
//> mapped test feedfacf
//> mapped apples.so feedfacf
//> initialize Shape
//> initialize Square
//> shape of 4 sides, size 7 at offset 40
//> the category of the program wins
//> conforms: 1
//> Shape is in libshapes.so; Apples is nil
//> types i16@0:8, selector 1
//> after an exchange, 5 sides and 1 corner
#include <objc/robjc.h>

#include "dynamic.h"
#include "parts/Shape.h"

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

static const char *leaf(const char *path) { return strrchr(path, '/') + 1; }

static void mapped(unsigned count, const char *const *paths, const struct mach_header *const *headers) {
    for (unsigned i = 0; i < count; i++) printf("mapped %s %x\n", leaf(paths[i]), *(const unsigned *)headers[i]);
}

int main(void) {
    robjc_notify_register(mapped, 0, 0);
    open_plugin("./apples.so");
    Square *square = [Square new];
    square.size = 7;
    printf("%s of %d sides, size %d at offset %ld\n", [square name], [square sides], square.size,
           (long)ivar_getOffset(class_getInstanceVariable([Square class], "_size")));
    printf("the category of the %s wins\n", [square origin]);
    printf("conforms: %d\n", [square conformsToProtocol:@protocol(Named)] && @protocol(Named) == objc_getProtocol("Named"));
    printf("Shape is in %s; Apples is %s\n", leaf(class_getImageName([Shape class])), class_getName(objc_getClass("Apples")));

    Method sides = class_getInstanceMethod([Shape class], @selector(sides));
    printf("types %s, selector %d\n", method_getTypeEncoding(sides), method_getName(sides) == @selector(sides));
    method_exchangeImplementations(sides, class_getInstanceMethod([Shape class], @selector(corners)));
    printf("after an exchange, %d sides and %d corner\n", [square sides], [square corners]);
    [square release];
    return 0;
}
