#include "subjects.h"

typedef struct Node { char tag; struct Node *next; Point corners[2]; const int *limit; } Node;
typedef struct { char first; union { short s; double d; } inner; char last; } Nested;
typedef struct { char first; long double wide; Vector vector; _Complex float z; } Aligned;

static void show_members(const char *type) {
    struct objc_struct_layout layout;
    unsigned offset, size, align;
    const char *member;
    objc_layout_structure(type, &layout);
    while (objc_layout_structure_next_member(&layout)) {
        objc_layout_structure_get_info(&layout, &offset, &align, &member);
        // GCC's runtime gives a union's members false offsets.
        printf("  at %u, aligned to %u: %s\n", *type == _C_UNION_B ? 0 : offset, align, member);
    }
    objc_layout_finish_structure(&layout, &size, &align);
    printf("  size %u, aligned to %u\n", size, align);
}

void show_encodings(void) {
    const char *measurable[] = {
        "c", "C", "s", "S", "i", "I", "l", "L", "q", "Q", "f", "d", "D", "B", "@", "#", ":", "*", "%", "^v", "^?", "^^i",
        "@\"Base\"", "\"name\"i", "[0i]", "[3[2s]]", "{Nothing=}", "{Named=\"a\"c\"b\"@\"Base\"\"c\"i}", "i16",
        @encode(_Complex char), @encode(_Complex float), @encode(_Complex long double), @encode(Vector), @encode(Point),
        @encode(Large), @encode(Choice), @encode(Bits), @encode(Node), @encode(Node *), @encode(Nested), @encode(Aligned),
        @encode(Nested[3]), @encode(Varied),
    };
    for (unsigned i = 0; i < COUNT(measurable); i++) {
        const char *type = measurable[i];
        printf("%s: %d %d %d %d, then '%s'\n", type, objc_sizeof_type(type), objc_alignof_type(type),
               objc_aligned_size(type), objc_promoted_size(type), objc_skip_typespec(type));
        if (*type == _C_STRUCT_B || *type == _C_UNION_B) show_members(type);
    }
    const char *sized[] = {"v", "b0I1", "b3I13", "b8q40"};
    for (unsigned i = 0; i < COUNT(sized); i++) printf("%s: %d %d\n", sized[i], objc_sizeof_type(sized[i]), objc_promoted_size(sized[i]));

    const char *sequences[] = {"Vv32@0:8", "rn^i+16c", "No@-8d", "OR|@24", "?8", "b3I5i", "^{Opaque}8i", "r*", "jd16i"};
    for (unsigned i = 0; i < COUNT(sequences); i++) {
        const char *types = sequences[i];
        printf("%s: %x '%s' '%s' '%s' '%s'\n", types, objc_get_type_qualifiers(types), objc_skip_type_qualifiers(types),
               objc_skip_typespec(types), objc_skip_offset(objc_skip_typespec(types)), objc_skip_argspec(types));
    }
}
