/* Linked into every image that uses robjc. Compilers emit Apple's metadata on ELF as bare sections, with nothing to
 * announce them, so this hands their bounds to the runtime. `Start` in elf.rs is the same record. */

#define SECTIONS(X) \
    X(imageinfo) X(classlist) X(nlclslist) X(catlist) X(catlist2) X(nlcatlist) \
    X(protolist) X(protorefs) X(selrefs) X(classrefs) X(superrefs)

/* Weak, because a linker may drop an empty section; hidden, so that it never gets another image's. */
#define DECLARE(name) \
    extern char __start_objc_##name[] __attribute__((weak, visibility("hidden"))); \
    extern char __stop_objc_##name[] __attribute__((weak, visibility("hidden")));
#define BOUNDS(name) {__start_objc_##name, __stop_objc_##name},

SECTIONS(DECLARE)

/* GNU ld leaves a library's bounds among its dynamic symbols, and then refuses to link a program that lacks one of
 * those sections. With an empty piece of each, no image lacks any. */
#define EMPTY(name) __asm__(".pushsection objc_" #name ", \"aw\"\n.popsection");

SECTIONS(EMPTY)

__attribute__((used)) static const struct start {
    unsigned long version;
    struct { const void *start, *end; } sections[11];
} robjc_start_record = {1, {SECTIONS(BOUNDS)}};

/* Lets the runtime find a record before this image's constructors run. */
#define NOTE(kind, record) \
    ".pushsection .note.robjc, \"a\", %note\n" \
    ".balign 4\n" \
    ".long 6, 4, " kind "\n" \
    ".asciz \"robjc\"\n" \
    ".balign 4\n" \
    ".long " record " - .\n" \
    ".popsection\n"

__asm__(NOTE("1", "robjc_start_record"));

#ifdef __x86_64__
#include "near_send.h"
#endif

/* A section of type SHT_LLVM_DEPENDENT_LIBRARIES, which only lld reads. */
__asm__(".pushsection .deplibs, \"MS\", %0x6fff4c04, 1\n"
        ".asciz \"robjc-keep.ld\"\n"
        ".popsection");

extern void _robjc_image_start(const struct start *), _robjc_image_stop(const struct start *);

static void start(void) { _robjc_image_start(&robjc_start_record); }
static void stop(void) { _robjc_image_stop(&robjc_start_record); }

/* Priority 1 puts +load before every constructor of the image, and unmapping after every destructor. */
__attribute__((used, section(".init_array.00001"))) static void (*run_first)(void) = start;
__attribute__((used, section(".fini_array.00001"))) static void (*run_last)(void) = stop;
