// Maps Mach-O files, and finds their commands, sections and symbols.
#include "image.h"

#include <fcntl.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <unistd.h>

enum { MAGIC_64 = 0xfeedfacf, CPU_X86_64 = 0x01000007, SG_READ_ONLY = 0x10, N_STAB = 0xe0, N_TYPE = 0xe, N_SECT = 0xe };

struct symbol { uint32_t name; uint8_t type, section; uint16_t description; uint64_t value; };

struct image *_Atomic images;

void halt(const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    dprintf(STDERR_FILENO, "dyld: ");
    vdprintf(STDERR_FILENO, format, arguments);
    dprintf(STDERR_FILENO, "\n");
    va_end(arguments);
    _exit(127);
}

static void *map(void *place, size_t length, int flags, int file, off_t offset) {
    void *start = mmap(place, length, PROT_READ | PROT_WRITE, MAP_PRIVATE | flags, file, offset);
    if (start == MAP_FAILED) halt("cannot map %zu bytes: %m", length);
    return start;
}

struct image *image_map(const char *path) {
    struct header header;
    int file = open(path, O_RDONLY | O_CLOEXEC);
    if (file < 0) return NULL;
    if (read(file, &header, sizeof header) != sizeof header || header.magic != MAGIC_64 || header.cpu != CPU_X86_64) {
        close(file);
        return NULL;
    }
    struct image *image = calloc(1, sizeof *image);
    image->path = strdup(path);
    image->file = map(NULL, lseek(file, 0, SEEK_END), 0, file, 0);
    EACH_SEGMENT(image, segment) {
        if (!strcmp(segment->name, "__TEXT")) image->linked_at = segment->address;
        image->length = segment->address + segment->length - image->linked_at;
    }
    image->base = map(NULL, image->length, MAP_ANONYMOUS, -1, 0);
    EACH_SEGMENT(image, segment) {
        if (segment->file_length) map(slid(image, segment->address), segment->file_length, MAP_FIXED, file, segment->file_offset);
    }
    close(file);

    image->is_loaded = true;
    struct image *_Atomic *end = &images;
    while (*end) end = &(*end)->next;
    return *end = image;
}

void image_protect(struct image *image) {
    EACH_SEGMENT(image, segment) {
        int protection = segment->flags & SG_READ_ONLY ? PROT_READ : (int)segment->protection;
        if (mprotect(slid(image, segment->address), segment->length, protection)) halt("cannot protect %s: %m", image->path);
    }
}

void image_unmap(struct image *image) {
    image->is_loaded = false;
    munmap(image->base, image->length);
}

struct image *image_containing(const void *address) {
    EACH_IMAGE(image) {
        if ((uintptr_t)address - (uintptr_t)image->base < image->length) return image;
    }
    return NULL;
}

struct command *image_command(const struct image *image, uint32_t kind) {
    EACH_COMMAND(image, command) if (command->kind == kind) return command;
    return NULL;
}

char *image_section(const struct image *image, const char *name) {
    EACH_SECTION(image, section) if (!strncmp(section->name, name, sizeof section->name)) return slid(image, section->address);
    return NULL;
}

static struct symbol *symbols(const struct image *image) {
    return (void *)(image->file + image_command(image, LC_SYMTAB)->words[0]);
}

static const char *name_of(const struct image *image, const struct symbol *symbol) {
    const char *name = image->file + image_command(image, LC_SYMTAB)->words[2] + symbol->name;
    return name + (*name == '_');
}

char *image_export(const struct image *image, const char *name) {
    uint32_t *ranges = image_command(image, LC_DYSYMTAB)->words;
    struct symbol *first = symbols(image) + ranges[2];
    for (struct symbol *symbol = first; symbol < first + ranges[3]; symbol++)
        if (!strcmp(name_of(image, symbol), name)) return slid(image, symbol->value);
    return NULL;
}

const char *image_symbol_before(const struct image *image, const void *address, void **start) {
    struct symbol *first = symbols(image), *end = first + image_command(image, LC_SYMTAB)->words[1], *best = NULL;
    for (struct symbol *symbol = first; symbol < end; symbol++) {
        bool is_defined = (symbol->type & (N_STAB | N_TYPE)) == N_SECT;
        if (is_defined && slid(image, symbol->value) <= (char *)address && (!best || symbol->value >= best->value)) best = symbol;
    }
    *start = best ? slid(image, best->value) : NULL;
    return best ? name_of(image, best) : NULL;
}
