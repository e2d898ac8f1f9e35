/* Linked into every image of robjc-mac, beside the start object of Apple's ABI. It leads the runtime to what must be
 * bound to Foundation. `Start` in mod.rs is the same record. */

#define SECTIONS(X) X(robjc_class_stubs) X(robjc_ivar_stubs) X(cfstring)

/* Each image gets an empty piece of each section, and its own bounds, for the reasons in abi/apple/start.c. */
#define DECLARE(name) \
    extern char __start_##name[] __attribute__((weak, visibility("hidden"))); \
    extern char __stop_##name[] __attribute__((weak, visibility("hidden"))); \
    __asm__(".pushsection " #name ", \"aw\"\n.popsection");
#define BOUNDS(name) {__start_##name, __stop_##name},

SECTIONS(DECLARE)

/* NSObject's stubs are here and not in an archive, so that they win over the runtime's own class in any link order. They
 * also keep Foundation among the image's dependencies under --as-needed. */
extern const char __objc_class_name_NSObject;
#define STUB(variable, symbol, kind) \
    __attribute__((weak, visibility("hidden"), section("robjc_class_stubs"), aligned(8))) \
    struct stub variable __asm__(symbol) = {kind, "NSObject", &__objc_class_name_NSObject};

struct stub { unsigned long kind; const char *name, *definition; };
STUB(root_class, "OBJC_CLASS_$_NSObject", 2)
STUB(root_metaclass, "OBJC_METACLASS_$_NSObject", 3)

__attribute__((used)) static const struct start {
    unsigned long version;
    const struct stub *root;
    struct { const void *start, *end; } sections[3];
} robjc_mac_record = {1, &root_class, {SECTIONS(BOUNDS)}};

__asm__(".pushsection .note.robjc, \"a\", %note\n"
        ".balign 4\n"
        ".long 6, 4, 2\n"
        ".asciz \"robjc\"\n"
        ".balign 4\n"
        ".long robjc_mac_record - .\n"
        ".popsection");

/* `@[]` and `@{}` read these. They are hidden, because the runtime exports its own, which need no Foundation. */
extern char _robjc_empty_array[], _robjc_empty_dictionary[];
__attribute__((weak, visibility("hidden"))) void *const __NSArray0__ = _robjc_empty_array;
__attribute__((weak, visibility("hidden"))) void *const __NSDictionary0__ = _robjc_empty_dictionary;

extern void _robjc_mac_start(const struct start *);

static void start(void) { _robjc_mac_start(&robjc_mac_record); }

/* Just before the image is mapped. */
__attribute__((used, section(".init_array.00000"))) static void (*run_first)(void) = start;
