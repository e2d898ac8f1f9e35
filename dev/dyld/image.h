// A Mach-O image in memory, and the records of the file format that the loader reads.
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

enum {
    LC_SYMTAB = 0x2,
    LC_DYSYMTAB = 0xb,
    LC_LOAD_DYLIB = 0xc,
    LC_SEGMENT_64 = 0x19,
    LC_RPATH = 0x8000001c,
    LC_DYLD_INFO_ONLY = 0x80000022,
    LC_MAIN = 0x80000028,
    LC_DYLD_CHAINED_FIXUPS = 0x80000034,
};

struct header { uint32_t magic, cpu, subtype, type, commands, commands_size, flags, reserved; };
struct command { uint32_t kind, size, words[]; };
struct segment {
    uint32_t kind, size;
    char name[16];
    uint64_t address, length, file_offset, file_length;
    uint32_t widest_protection, protection, sections, flags;
};
struct section {
    char name[16], segment[16];
    uint64_t address, length;
    uint32_t file_offset, alignment, relocations[2], flags, reserved[3];
};

// A record is never freed or unlinked, so the list can be read with no lock.
struct image {
    struct image *_Atomic next;
    const char *path;
    // The whole file, which stays mapped; and the segments, which start with the header.
    char *file, *base;
    uint64_t linked_at, length;
    // In the order of the load commands. A null one is libSystem.
    struct image *libraries[16];
    unsigned library_count, opens;
    _Atomic bool is_loaded;
    bool is_initialized, is_pinned, is_local;
};

extern struct image *_Atomic images;

#define EACH_IMAGE(image) for (struct image *image = images; image; image = image->next) if (image->is_loaded)
#define EACH_COMMAND(image, c) \
    for (struct command *c = (void *)((image)->file + sizeof(struct header)); \
         (char *)c < (image)->file + sizeof(struct header) + ((struct header *)(image)->file)->commands_size; \
         c = (void *)((char *)c + c->size))
// Leaves out __PAGEZERO.
#define EACH_SEGMENT(image, s) \
    EACH_COMMAND(image, command) \
    for (struct segment *s = (void *)command; s && s->kind == LC_SEGMENT_64 && s->protection; s = NULL)
#define EACH_SECTION(image, s) \
    EACH_SEGMENT(image, segment) \
    for (struct section *s = (void *)(segment + 1); s < (struct section *)(segment + 1) + segment->sections; s++)

// Ends the process with status 127.
__attribute__((noreturn, format(printf, 1, 2))) void halt(const char *format, ...);

// Maps a file's segments, all writable, and adds it to the list. Null if it is no x86-64 Mach-O file.
struct image *image_map(const char *path);
void image_protect(struct image *image);
void image_unmap(struct image *image);
struct image *image_containing(const void *address);

// Where something that was linked at `address` lies now.
static inline char *slid(const struct image *image, uint64_t address) { return image->base + (address - image->linked_at); }

// Each gives null if the image has no such thing. A symbol's name comes without its leading underscore.
struct command *image_command(const struct image *image, uint32_t kind);
char *image_section(const struct image *image, const char *name);
char *image_export(const struct image *image, const char *name);
const char *image_symbol_before(const struct image *image, const void *address, void **start);
