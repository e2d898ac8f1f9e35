// Slides and binds an image's pointers, from chained fixups or from the older opcodes. Nothing is bound lazily.
#include <string.h>

#include "dyld.h"

enum { SELF = 0, EXECUTABLE = -1, FLAT = -2, WEAK_DEFINITION = -3 };

void *flat_lookup(struct image *first, const char *name) {
    for (struct image *image = first; image; image = image->next) {
        void *found = image->is_loaded && !image->is_local ? image_export(image, name) : NULL;
        if (found) return found;
    }
    return system_symbol(name);
}

// An import names its library, and is looked for in no other.
static uint64_t resolve(struct image *image, int ordinal, const char *symbol, bool may_be_missing) {
    const char *name = symbol + (*symbol == '_');
    void *found;
    if (ordinal == FLAT || ordinal == WEAK_DEFINITION) {
        found = flat_lookup(images, name) ?: image_export(image, name);
    } else {
        struct image *library = ordinal == SELF ? image : ordinal == EXECUTABLE ? images : image->libraries[ordinal - 1];
        found = library ? image_export(library, name) : system_symbol(name) ?: missing_function(name);
    }
    if (!found && !may_be_missing) halt("%s needs %s, which is not found", image->path, symbol);
    return (uint64_t)found;
}

struct fixups { uint32_t version, starts, imports, names, import_count, import_format, name_format; };
struct chains { uint32_t size; uint16_t page_size, format; uint64_t offset; uint32_t limit; uint16_t pages, starts[]; };
struct import { int32_t ordinal : 8; uint32_t is_weak : 1, name : 23; };

enum { IMPORT = 1, IMPORT_WITH_ADDEND = 2, POINTER_64 = 2, NO_CHAIN = 0xffff };

// Each pointer holds its target or its import, and the distance to the next pointer on the page.
static void fix_chain(struct image *image, struct fixups *fixups, char *place) {
    for (uint64_t word, next = 1; next; place += 4 * next) {
        memcpy(&word, place, sizeof word);
        next = word >> 51 & 0xfff;
        if (word >> 63) {
            bool has_addend = fixups->import_format == IMPORT_WITH_ADDEND;
            struct import *import = (struct import *)((char *)fixups + fixups->imports) + (word & 0xffffff) * (1 + has_addend);
            int64_t addend = (int64_t)(word >> 24 & 0xff) + (has_addend ? *(int32_t *)(import + 1) : 0);
            word = resolve(image, import->ordinal, (char *)fixups + fixups->names + import->name, import->is_weak) + addend;
        } else {
            word = (uint64_t)slid(image, word & 0xfffffffff) | (word >> 36 & 0xff) << 56;
        }
        memcpy(place, &word, sizeof word);
    }
}

static void fix_chains(struct image *image, struct fixups *fixups) {
    if (fixups->import_format > IMPORT_WITH_ADDEND) halt("%s has imports of format %u", image->path, fixups->import_format);
    uint32_t *starts = (void *)((char *)fixups + fixups->starts);
    for (uint32_t segment = 1; segment <= starts[0]; segment++) {
        if (!starts[segment]) continue;
        struct chains *chains = (void *)((char *)starts + starts[segment]);
        if (chains->format != POINTER_64) halt("%s has pointers of format %u", image->path, chains->format);
        for (int page = 0; page < chains->pages; page++)
            if (chains->starts[page] != NO_CHAIN)
                fix_chain(image, fixups, image->base + chains->offset + page * chains->page_size + chains->starts[page]);
    }
}

static uint64_t leb128(const uint8_t **next, bool is_signed) {
    uint64_t value = 0;
    for (int shift = 0;; shift += 7) {
        uint8_t byte = *(*next)++;
        value |= (uint64_t)(byte & 0x7f) << shift;
        if (byte < 0x80) return is_signed && byte & 0x40 && shift < 57 ? value | ~0ull << (shift + 7) : value;
    }
}

static uint64_t uleb128(const uint8_t **next) { return leb128(next, false); }

static uintptr_t segment_start(struct image *image, unsigned index) {
    EACH_COMMAND(image, command)
        if (command->kind == LC_SEGMENT_64 && !index--) return (uintptr_t)slid(image, ((struct segment *)command)->address);
    halt("%s has a fixup in no segment", image->path);
}

// `range` is the offset and the size of the opcodes. Each has a small operand in its low four bits.
static void rebase(struct image *image, const uint32_t *range) {
    uintptr_t place = 0;
    for (const uint8_t *next = (uint8_t *)image->file + range[0], *end = next + range[1]; next < end;) {
        uint64_t opcode = *next & 0xf0, operand = *next++ & 0xf, count = 0, skip = 0;
        switch (opcode) {
        case 0x00: case 0x10: break;
        case 0x20: place = segment_start(image, operand) + uleb128(&next); break;
        case 0x30: place += uleb128(&next); break;
        case 0x40: place += 8 * operand; break;
        case 0x50: count = operand; break;
        case 0x60: count = uleb128(&next); break;
        case 0x70: count = 1, skip = uleb128(&next); break;
        case 0x80: count = uleb128(&next), skip = uleb128(&next); break;
        default: halt("%s has the rebase opcode %#lx", image->path, opcode);
        }
        for (; count--; place += 8 + skip) *(char **)place = slid(image, *(uint64_t *)place);
    }
}

static void bind(struct image *image, const uint32_t *range, int ordinal) {
    uintptr_t place = 0;
    uint64_t addend = 0;
    const char *symbol = "";
    bool is_weak = false;
    for (const uint8_t *next = (uint8_t *)image->file + range[0], *end = next + range[1]; next < end;) {
        uint64_t opcode = *next & 0xf0, operand = *next++ & 0xf, count = 0, skip = 0;
        switch (opcode) {
        case 0x00: case 0x50: break;
        case 0x10: ordinal = operand; break;
        case 0x20: ordinal = uleb128(&next); break;
        case 0x30: ordinal = operand ? (int)operand - 16 : SELF; break;
        case 0x40: symbol = (char *)next, is_weak = operand & 1, next += strlen(symbol) + 1; break;
        case 0x60: addend = leb128(&next, true); break;
        case 0x70: place = segment_start(image, operand) + uleb128(&next); break;
        case 0x80: place += uleb128(&next); break;
        case 0x90: count = 1; break;
        case 0xa0: count = 1, skip = uleb128(&next); break;
        case 0xb0: count = 1, skip = 8 * operand; break;
        case 0xc0: count = uleb128(&next), skip = uleb128(&next); break;
        default: halt("%s has the bind opcode %#lx", image->path, opcode);
        }
        for (; count--; place += 8 + skip) *(uint64_t *)place = resolve(image, ordinal, symbol, is_weak) + addend;
    }
}

void fix_up(struct image *image) {
    struct command *chained = image_command(image, LC_DYLD_CHAINED_FIXUPS), *info = image_command(image, LC_DYLD_INFO_ONLY);
    if (chained) {
        fix_chains(image, (void *)(image->file + chained->words[0]));
    } else if (info) {
        rebase(image, &info->words[0]);
        bind(image, &info->words[2], SELF);
        bind(image, &info->words[6], SELF);
        bind(image, &info->words[4], WEAK_DEFINITION);
    }
}
