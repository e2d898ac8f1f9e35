// NSMethodSignature reads every type that clang encodes, and keeps a block's class names, as in `@"NSString"`.
// Foundation has a parser of its own, which crashes on those, on long double and on short bit-fields.

#import "Repair.h"

/// Foundation's NSArgumentInfo.
typedef struct {
    int offset;
    unsigned size;
    const char *type, *qualifiedType;
    unsigned alignment, qualifiers;
    BOOL isInRegister;
} Argument;

/// gcc has no blocks, so Foundation's own methods take a pointer to this structure for one.
static const char gccBlock[] = "^{?=^vii^?}";

/// The result and the arguments, followed by their types as separate strings, in one block that Foundation frees.
static Argument *parse(const char *types, NSUInteger count) {
    Argument *arguments = calloc(1, count * (sizeof(Argument) + 1) + strlen(types));
    char *text = (char *)(arguments + count);
    for (Argument *each = arguments; each < arguments + count; each++) {
        size_t length = (size_t)(objc_skip_typespec(types) - types);
        BOOL isBlock = length == strlen(gccBlock) && memcmp(types, gccBlock, length) == 0;
        each->qualifiedType = isBlock ? strcpy(text, "@?") : memcpy(text, types, length);
        each->type = bareType(text);
        each->qualifiers = objc_get_type_qualifiers(text);
        // An array is passed as a pointer.
        const char *passed = *each->type == _C_ARY_B ? "*" : each->type;
        each->size = *passed == _C_VOID ? 0 : (unsigned)objc_sizeof_type(passed);
        each->alignment = *passed == _C_VOID ? 1 : (unsigned)objc_alignof_type(passed);
        each->offset = (int)strtol(types + length, (char **)&types, 10);
        text += length + 1;
    }
    return arguments;
}

static Argument *methodInfo(NSMethodSignature *self, SEL _cmd) {
    Argument **stored = &IVAR(Argument *, self, _info), *known = __atomic_load_n(stored, __ATOMIC_ACQUIRE);
    if (known) return known;
    Argument *parsed = parse(IVAR(const char *, self, _methodTypes), [self numberOfArguments] + 1);
    if (__atomic_compare_exchange_n(stored, &known, parsed, NO, __ATOMIC_ACQ_REL, __ATOMIC_ACQUIRE)) return parsed;
    free(parsed);
    return known;
}

REPAIR(signature_types) {
    replaceInstanceMethod("NSMethodSignature", "methodInfo", methodInfo);
}
