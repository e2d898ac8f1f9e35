// Sizes, alignments and member offsets computed from @encode are the compiler's own.
//@ only: linux
#include <objc/encoding.h>
#include <stddef.h>

#include "check.h"

#define CHECK_LAYOUT(type)                                        \
    do {                                                          \
        CHECK_EQ(objc_sizeof_type(@encode(type)), sizeof(type));  \
        CHECK_EQ(objc_alignof_type(@encode(type)), __alignof__(type)); \
        CHECK_STR(objc_skip_typespec(@encode(type)), "");         \
    } while (0)

struct Inner { char tag; long double wide; };
union Choice { char bytes[9]; int number; };
struct Bits { char first; unsigned small : 3, large : 30; short last; };
struct Mixed {
    char a;
    struct Inner b;
    short c[3];
    union Choice d;
    const char *e;
    _Complex float f;
    void (*g)(int);
    __int128 h;
    id i;
};

static void walk_members(void) {
    const size_t offsets[] = {
        offsetof(struct Mixed, a), offsetof(struct Mixed, b), offsetof(struct Mixed, c),
        offsetof(struct Mixed, d), offsetof(struct Mixed, e), offsetof(struct Mixed, f),
        offsetof(struct Mixed, g), offsetof(struct Mixed, h), offsetof(struct Mixed, i),
    };
    struct objc_struct_layout layout;
    unsigned count = 0, offset, size, align;
    const char *type = NULL;
    objc_layout_structure(@encode(struct Mixed), &layout);
    while (objc_layout_structure_next_member(&layout)) {
        objc_layout_structure_get_info(&layout, &offset, NULL, &type);
        CHECK(count < 9);
        CHECK_EQ(offset, offsets[count++]);
    }
    CHECK_EQ(count, 9);
    CHECK_STR(type, "@}");
    objc_layout_finish_structure(&layout, &size, &align);
    CHECK_EQ(size, sizeof(struct Mixed));
    CHECK_EQ(align, __alignof__(struct Mixed));

    objc_layout_structure(@encode(union Choice), &layout);
    while (objc_layout_structure_next_member(&layout)) {
        objc_layout_structure_get_info(&layout, &offset, NULL, NULL);
        CHECK_EQ(offset, 0);
    }
    objc_layout_finish_structure(&layout, &size, NULL);
    CHECK_EQ(size, sizeof(union Choice));
}

int main(void) {
    CHECK_LAYOUT(long);
    CHECK_LAYOUT(_Complex long double);
    CHECK_LAYOUT(union Choice);
    CHECK_LAYOUT(struct Bits);
    CHECK_LAYOUT(struct Mixed);
    CHECK_LAYOUT(struct Inner[3]);
#ifdef __clang__
    CHECK_LAYOUT(_Atomic(short));
#else
    typedef float Vector __attribute__((vector_size(16)));
    CHECK_LAYOUT(Vector);
#endif
    walk_members();

    CHECK_EQ(objc_promoted_size("[9c]"), 16);
    CHECK_EQ(objc_aligned_size("{?=ic}"), 8);
    CHECK_EQ(objc_get_type_qualifiers("OVo@"), _F_BYCOPY | _F_ONEWAY | _F_OUT);
    CHECK_STR(objc_skip_type_qualifiers("rn^i"), "^i");
    CHECK_STR(objc_skip_argspec("r^i+16@0"), "@0");
    CHECK_STR(objc_skip_offset("-8:"), ":");
    return 0;
}
