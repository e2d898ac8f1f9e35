// Ivars follow the superclass's real size, keep their alignment, and move together.
//@ abis: gnustep
//@ compilers: clang clang-19
//@ library: base parts/Base.m
#include "parts/Base.h"

typedef double Wide __attribute__((vector_size(32)));

@interface Bits : Base {
  @public
    char first;
    unsigned one : 1, two : 3;
    unsigned : 0;
    unsigned long long big : 40;
    long double last;
}
@end
@implementation Bits
@end

@interface Vector : Bits {
  @public
    Wide wide;
}
@end
@implementation Vector
@end

@interface Short : Root {
  @public
    short half;
}
@end
@implementation Short
@end

/* The compiler puts this ivar in the superclass's padding, and so gives the class a size of 0. */
@interface Tail : Short {
  @public
    char tail;
}
@end
@implementation Tail
@end

@interface Empty : Vector
@end
@implementation Empty
@end

static ptrdiff_t offset(const char *class, const char *name) {
    return ivar_getOffset(class_getInstanceVariable(objc_lookUpClass(class), name));
}

int main(void) {
    for (int i = 0; i < 8; i++) {
        Empty *object = [Empty new];
        [object fill];
        object->first = -1;
        object->one = 1;
        object->two = 5;
        object->big = 0xfedcba9876;
        object->last = 2.5L;
        object->wide = (Wide){1, 2, 3, 4};
        CHECK([object isFilled] && object->first == (char)-1 && object->one == 1 && object->two == 5);
        CHECK(object->big == 0xfedcba9876 && object->last == 2.5L && object->wide[3] == 4);
        CHECK_EQ((uintptr_t)&object->last % _Alignof(long double), 0);
        CHECK_EQ((uintptr_t)&object->wide % _Alignof(Wide), 0);
        [object release];
    }
    CHECK(offset("Bits", "first") >= offset("Base", "hidden") + 21);
    CHECK_EQ(offset("Bits", "one"), offset("Bits", "two"));
    CHECK_EQ(class_getInstanceSize([Empty class]), offset("Vector", "wide") + sizeof(Wide));
    CHECK_EQ(offset("Tail", "tail"), offset("Short", "half") + sizeof(short));
    CHECK_EQ(class_getInstanceSize([Tail class]), class_getInstanceSize([Short class]));
    return 0;
}
