#include "shapes.h"

static int loads;

@implementation Shape
+ (void)load { loads++; }

- (id)init {
    self = [super init];
    scale = 10;
    return self;
}

- (int)sides { return 0; }
- (int)perimeter { return [self sides] * scale; }
@end

/* No symbol of this class is referred to, so only the image's class list keeps it. */
@interface Triangle : Shape
@end

@implementation Triangle
- (int)sides { return [super sides] + 3; }
@end

void check_shapes(void) {
    CHECK_EQ(loads, 1);
    Shape *triangle = [(id)objc_getClass("Triangle") new];
    CHECK_EQ([triangle perimeter], 30);
    CHECK_STR([triangle name], "Triangle");
    CHECK(class_conformsToProtocol([Shape class], @protocol(Measured)));
    CHECK(sel_isEqual(@selector(sides), sel_registerName("sides")));
    @try {
        @throw triangle;
    } @catch (Shape *caught) {
        CHECK(caught == triangle);
        puts("shapes work");
    }
    [triangle release];
}
