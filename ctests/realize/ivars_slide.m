// When a superclass has grown, its subclasses' ivars move past it and keep their alignment.
//@ needs: nonfragile
//@ library: grown parts/grown.m
#include "parts/grown.h"

@interface Child : Grown {
@public
    char letter;
    double real;
    long double wide;
}
@end

@implementation Child
@end

@interface Grandchild : Child {
@public
    int last;
}
@end

@implementation Grandchild
@end

static ptrdiff_t offset_of(const char *name) {
    return ivar_getOffset(class_getInstanceVariable([Grandchild class], name));
}

int main(void) {
    Grandchild *object = [Grandchild new];
    [object fill];
    object->letter = 'a';
    object->real = 1.5;
    object->wide = 2.5;
    object->last = 4;
    CHECK([object isIntact]);
    [object fill];
    CHECK(object->letter == 'a' && object->real == 1.5 && object->wide == 2.5 && object->last == 4);

    CHECK(offset_of("letter") >= offset_of("bytes") + 43);
    CHECK_EQ(offset_of("real"), (char *)&object->real - (char *)object);
    CHECK_EQ(offset_of("real") % __alignof__(double), 0);
    CHECK_EQ((size_t)&object->wide % __alignof__(long double), 0);
    CHECK(class_getInstanceSize([Grandchild class]) >= offset_of("last") + sizeof(int));
    [object release];
    return 0;
}
