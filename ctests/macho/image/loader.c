// Just enough of dyld to run x86-64 Mach-O images on Linux, where the calling convention is the same.
// Usage: loader EXECUTABLE LIBRARY...   It takes images with chained fixups, and finds imports by name alone.
#include "check.h"
#include <dlfcn.h>
#include <fcntl.h>
#include <stdint.h>
#include <sys/mman.h>
#include <unistd.h>

enum { SYMTAB = 2, SEGMENT = 0x19, MAIN = 0x80000028, CHAINED_FIXUPS = 0x80000034, INITIALIZER_OFFSETS = 0x16 };

struct header { uint32_t magic, cpu, subtype, type, commands, commands_size, flags, reserved; };
struct command { uint32_t kind, size, words[4]; };
struct segment {
    uint32_t kind, size;
    char name[16];
    uint64_t address, length, file_offset, file_length;
    uint32_t widest_protection, protection, sections, flags;
};
struct section { char name[16], segment[16]; uint64_t address, length; uint32_t rest[4], flags, reserved[3]; };
struct symbol { uint32_t name; uint8_t type, section; uint16_t description; uint64_t value; };
struct fixups { uint32_t version, starts, imports, names, import_count, import_format, name_format; };
struct chains { uint32_t size; uint16_t page_size, format; uint64_t offset; uint32_t limit; uint16_t pages, starts[]; };

static struct image { const char *path; char *file, *base; uint64_t linked_at, length; } images[8];
static uint32_t image_count;

#define EACH_COMMAND(image, c) \
    for (struct command *c = (void *)((image)->file + sizeof(struct header)); \
         (char *)c < (image)->file + sizeof(struct header) + ((struct header *)(image)->file)->commands_size; \
         c = (void *)((char *)c + c->size))
#define EACH_SEGMENT(image, s) \
    EACH_COMMAND(image, command) \
    for (struct segment *s = (void *)command; s && s->kind == SEGMENT && s->protection; s = NULL)

static char *slid(struct image *image, uint64_t address) { return image->base + (address - image->linked_at); }

static struct command *find_command(struct image *image, uint32_t kind) {
    EACH_COMMAND(image, command) if (command->kind == kind) return command;
    FAIL("an image lacks a load command");
}

static void map(struct image *image, const char *path) {
    int file = open(path, O_RDONLY);
    CHECK(file >= 0);
    image->path = path;
    image->file = mmap(NULL, lseek(file, 0, SEEK_END), PROT_READ, MAP_PRIVATE, file, 0);
    EACH_SEGMENT(image, segment) {
        if (!strcmp(segment->name, "__TEXT")) image->linked_at = segment->address;
        image->length = segment->address + segment->length - image->linked_at;
    }
    image->base = mmap(NULL, image->length, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    EACH_SEGMENT(image, segment) memcpy(slid(image, segment->address), image->file + segment->file_offset, segment->file_length);
}

static char *find_symbol(const char *name) {
    for (struct image *image = images; image < images + image_count; image++) {
        uint32_t *table = find_command(image, SYMTAB)->words;
        struct symbol *symbols = (void *)(image->file + table[0]);
        for (struct symbol *symbol = symbols; symbol < symbols + table[1]; symbol++)
            if (symbol->type == 0xf && !strcmp(image->file + table[2] + symbol->name, name)) return slid(image, symbol->value);
    }
    char *found = dlsym(RTLD_DEFAULT, name + 1);
    if (!found) fprintf(stderr, "no symbol %s\n", name);
    CHECK(found);
    return found;
}

// Each pointer holds its target or its import, and the distance to the next pointer on the page.
static void fix_chain(struct image *image, struct fixups *fixups, uint64_t *pointer) {
    for (uint64_t next = 1; next; pointer = (void *)((char *)pointer + 4 * next)) {
        uint64_t word = *pointer;
        next = word >> 51 & 0xfff;
        if (word >> 63) {
            uint32_t import = ((uint32_t *)((char *)fixups + fixups->imports))[word & 0xffffff];
            *pointer = (uint64_t)find_symbol((char *)fixups + fixups->names + (import >> 9)) + (word >> 24 & 0xff);
        } else {
            *pointer = (uint64_t)slid(image, word & 0xfffffffff);
        }
    }
}

static void fix_and_protect(struct image *image) {
    struct fixups *fixups = (void *)(image->file + find_command(image, CHAINED_FIXUPS)->words[0]);
    CHECK_EQ(fixups->import_format, 1);
    uint32_t *starts = (void *)((char *)fixups + fixups->starts);
    for (uint32_t segment = 1; segment <= starts[0]; segment++) {
        if (!starts[segment]) continue;
        struct chains *chains = (void *)((char *)starts + starts[segment]);
        CHECK_EQ(chains->format, 2);
        for (int page = 0; page < chains->pages; page++)
            if (chains->starts[page] != 0xffff)
                fix_chain(image, fixups, (void *)(image->base + chains->offset + page * chains->page_size + chains->starts[page]));
    }
    // As dyld does, before it tells anyone of the image: a segment with flag 0x10 is read-only once it is fixed.
    EACH_SEGMENT(image, segment)
        CHECK(!mprotect(slid(image, segment->address), segment->length, segment->flags & 0x10 ? PROT_READ : (int)segment->protection));
}

static void initialize(struct image *image) {
    EACH_SEGMENT(image, segment) {
        struct section *sections = (void *)(segment + 1);
        for (struct section *section = sections; section < sections + segment->sections; section++)
            for (uint64_t i = 0; (section->flags & 0xff) == INITIALIZER_OFFSETS && i < section->length / 4; i++)
                ((void (*)(void))(image->base + ((uint32_t *)slid(image, section->address))[i]))();
    }
}

uint32_t _dyld_image_count(void) { return image_count; }
const void *_dyld_get_image_header(uint32_t index) { return images[index].base; }
void _dyld_register_func_for_remove_image(void (*callback)(const void *, intptr_t)) {}
void _dyld_register_func_for_add_image(void (*callback)(const void *, intptr_t)) {
    for (uint32_t i = 0; i < image_count; i++) callback(images[i].base, (intptr_t)images[i].base - images[i].linked_at);
}

int dladdr(const void *address, Dl_info *info) {
    for (struct image *image = images; image < images + image_count; image++)
        if ((uint64_t)((char *)address - image->base) < image->length) return *info = (Dl_info){image->path, image->base}, 1;
    return ((int (*)(const void *, Dl_info *))dlsym(RTLD_NEXT, "dladdr"))(address, info);
}

int main(int argc, char **argv) {
    CHECK(argc >= 2 && argc <= 9);
    for (; image_count < (uint32_t)argc - 1; image_count++) map(&images[image_count], argv[image_count + 1]);
    for (uint32_t i = 0; i < image_count; i++) fix_and_protect(&images[i]);
    for (uint32_t i = image_count; i-- > 0;) initialize(&images[i]);
    return ((int (*)(void))(images->base + find_command(images, MAIN)->words[0]))();
}
