// NSInvocation passes every C type as the compiler does.
// Foundation describes an array in a structure to libffi as a pointer and a union as one of its members, and fails on
// bit-fields, long double, complex numbers, and structures that hold a block, also behind a pointer. Its buffer
// for a small result is aligned only for a pointer.
//
// It calls its `cifframe_type` through the loader, so the one here stands in front of it.

#import <pthread.h>

#import "Repair.h"

/// libffi's `ffi_type`, whose header Foundation's packages do not bring.
typedef struct Type {
    size_t size;
    unsigned short alignment, kind;
    struct Type **elements;
} Type;
enum { longDoubleKind = 4, structureKind = 13 };

static Type longDouble = {sizeof(long double), _Alignof(long double), longDoubleKind, NULL};
static BOOL isInstalled;

static Type *foundationType(const char *encoding, const char **rest) {
    static Type *(*_Atomic original)(const char *, const char **);
    if (!original) original = dlsym(RTLD_NEXT, "cifframe_type");
    return original(encoding, rest);
}

/// No structure that is larger than four long doubles travels in registers.
enum { registerBytes = 64 };
enum { Integer = 1, Float = 2, Double = 4, LongDouble = 8 };

/// Notes, for each of the first bytes of a value, the kinds of scalar that lie there.
static void classify(const char *type, size_t offset, unsigned char kinds[registerBytes]) {
    type = bareType(*type == '"' ? strchr(type + 1, '"') + 1 : type);
    size_t size = *type == _C_BFLD ? 1 : (size_t)objc_sizeof_type(type);
    if (*type == _C_STRUCT_B || *type == _C_UNION_B) {
        struct objc_struct_layout layout;
        for (objc_layout_structure(type, &layout); objc_layout_structure_next_member(&layout);) {
            unsigned place;
            const char *member;
            objc_layout_structure_get_info(&layout, &place, NULL, &member);
            classify(member, offset + (*type == _C_UNION_B ? 0 : place), kinds);
        }
    } else if (*type == _C_ARY_B) {
        char *element;
        size_t count = strtoul(type + 1, &element, 10);
        for (size_t i = 0; i < count && i < registerBytes; i++) classify(element, offset + i * (size / count), kinds);
    } else {
        char code = type[*type == _C_COMPLEX];
        for (size_t i = offset; i < offset + size && i < registerBytes; i++)
            kinds[i] |= code == _C_FLT ? Float : code == _C_DBL ? Double : code == _C_LNG_DBL ? LongDouble : Integer;
    }
}

/// A flat structure that the calling convention treats as it treats `encoding`.
static Type *equivalentStructure(const char *encoding) {
    size_t size = (size_t)objc_sizeof_type(encoding), alignment = (size_t)objc_alignof_type(encoding);
    unsigned char kinds[registerBytes] = {0}, all = 0;
    if (size <= registerBytes) classify(encoding, 0, kinds);
    for (size_t i = 0; i < registerBytes; i++) all |= kinds[i];
    if (all == LongDouble && size == sizeof(long double)) return &longDouble;

    size_t step = all == LongDouble ? sizeof(long double) : all == Float ? sizeof(float) : MIN(alignment, 8);
    Type *structure = calloc(1, sizeof(Type) + (size / step + 1) * sizeof(Type *));
    *structure = (Type){size, (unsigned short)alignment, structureKind, (Type **)(structure + 1)};
    for (size_t offset = 0; offset < size; offset += step) {
        unsigned char here = 0;
        for (size_t i = offset; i < offset + step && i < registerBytes; i++) here |= kinds[i];
        BOOL isFloating = here && !(here & (Integer | LongDouble));
#ifdef __aarch64__
        // Only a structure of one floating type uses the floating registers.
        isFloating = all == Float || all == Double;
#endif
        const char *scalar = isFloating ? (step == 4 ? "f" : "d") : step == 1 ? "C" : step == 2 ? "S" : step == 4 ? "I" : "Q";
        structure->elements[offset / step] = all == LongDouble ? &longDouble : foundationType(scalar, NULL);
    }
    return structure;
}

/// libffi keeps pointers to a type, so each is made once and kept.
static Type *structureFor(const char *encoding) {
    static pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER;
    static NSMutableDictionary *known;
    NSData *key = [[NSData alloc] initWithBytes:encoding length:(NSUInteger)(objc_skip_typespec(encoding) - encoding)];
    pthread_mutex_lock(&lock);
    if (!known) known = [NSMutableDictionary new];
    Type *type = [[known objectForKey:key] pointerValue];
    if (!type) [known setObject:[NSValue valueWithPointer:type = equivalentStructure(encoding)] forKey:key];
    pthread_mutex_unlock(&lock);
    [key release];
    return type;
}

Type *cifframe_type(const char *encoding, const char **rest) {
    // Only Foundation's own recursion asks for the rest.
    if (!isInstalled || rest) return foundationType(encoding, rest);
    const char *type = bareType(encoding);
    switch (*type) {
    case _C_PTR: case _C_ARY_B: return foundationType("*", NULL);
    case _C_LNG_DBL: return &longDouble;
    case _C_STRUCT_B: case _C_UNION_B: case _C_COMPLEX: case _C_INT128: case _C_UINT128: return structureFor(type);
    default: return foundationType(type, NULL);
    }
}

static id (*originalInit)(id, SEL, id), (*originalInitForwarded)(id, SEL, void *, void *, void *, id);

/// Foundation frees `_retptr` with the invocation.
static id alignResult(NSInvocation *invocation) {
    if (!invocation || (uintptr_t)IVAR(void *, invocation, _retval) % _Alignof(max_align_t) == 0) return invocation;
    const char *type = bareType([[invocation methodSignature] methodReturnType]);
    if (objc_alignof_type(type) > _Alignof(void *))
        IVAR(void *, invocation, _retval) = IVAR(void *, invocation, _retptr) = NSZoneCalloc(NULL, 1, (size_t)objc_sizeof_type(type));
    return invocation;
}

static id init(id self, SEL _cmd, id signature) {
    return alignResult(originalInit(self, _cmd, signature));
}

static id initForwarded(id self, SEL _cmd, void *interface, void *values, void *frame, id signature) {
    return alignResult(originalInitForwarded(self, _cmd, interface, values, frame, signature));
}

REPAIR(invocation_types) {
    isInstalled = YES;
    originalInit = replaceInstanceMethod("GSFFIInvocation", "initWithMethodSignature:", init);
    originalInitForwarded = replaceInstanceMethod("GSFFIInvocation", "initWithCallback:values:frame:signature:", initForwarded);
}
