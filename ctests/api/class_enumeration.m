// objc_enumerateClasses takes an image in each of its forms, applies every filter, and stops when told to.
//@ needs: blocks
//@ plugin: guest ../image/parts/guest.m
#include "Root.h"
#include "dynamic.h"

@protocol Round
@end

#define SHAPE(name, ...) @interface name : __VA_ARGS__ @end @implementation name @end
SHAPE(ShapeSquare, Root)
SHAPE(ShapeEllipse, Root <Round>)
SHAPE(ShapeCircle, ShapeEllipse)

static int matches;

static int count(const void *image, const char *prefix, Protocol *protocol, Class ancestor) {
    matches = 0;
    objc_enumerateClasses(image, prefix, protocol, ancestor, ^(Class cls, BOOL *stop) { matches++; });
    return matches;
}

static const void *header_of(Class cls) {
    Dl_info info;
    CHECK(dladdr(cls, &info));
    return info.dli_fbase;
}

int main(void) {
    CHECK_EQ(count(NULL, "Shape", nil, Nil), 3);
    CHECK_EQ(count(NULL, NULL, @protocol(Round), Nil), 2);
    CHECK_EQ(count(NULL, NULL, nil, [ShapeEllipse class]), 1);
    CHECK_EQ(count(NULL, "ShapeS", @protocol(Round), Nil), 0);

    void *plugin = open_plugin("./guest.so");
    CHECK_EQ(count(NULL, "Guest", nil, Nil), 0);
    CHECK_EQ(count(plugin, "Guest", nil, Nil), 1);
    CHECK_EQ(count(plugin, "Shape", nil, Nil), 0);
    CHECK_EQ(count(header_of(objc_getClass("Guest")), "Guest", nil, Nil), 1);
    CHECK_EQ(count(header_of([ShapeCircle class]), "Shape", nil, Nil), 3);
    CHECK_EQ(count(dlopen(NULL, RTLD_NOW), "Shape", nil, Nil), 3);

    Class made = objc_allocateClassPair([Root class], "ShapeMade", 0);
    CHECK_EQ(count(OBJC_DYNAMIC_CLASSES, "Shape", nil, Nil), 0);
    objc_registerClassPair(made);
    CHECK_EQ(count(OBJC_DYNAMIC_CLASSES, "Shape", nil, Nil), 1);

    matches = 0;
    objc_enumerateClasses(NULL, "Shape", nil, Nil, ^(Class cls, BOOL *stop) { *stop = ++matches == 2; });
    CHECK_EQ(matches, 2);
    return 0;
}
