// Lets libgcc's unwinder pass through Mach-O frames. An image describes most functions in a word of __unwind_info, which
// is rewritten here as the DWARF entry that libgcc asks for.
#include <dlfcn.h>
#include <string.h>

#include "image.h"

enum { RBP_FRAME = 1, SMALL_STACK = 2, LARGE_STACK = 3, IN_EH_FRAME = 4, COMPRESSED_PAGE = 3 };
enum { DW_CFA_def_cfa = 0xc, DW_CFA_offset = 0x80, RBP = 6, RSP = 7, RETURN_ADDRESS = 16 };

// DWARF's numbers for rbx, r12 to r15 and rbp, which the word numbers from 1.
static const uint8_t REGISTERS[] = {3, 12, 13, 14, 15, RBP};

struct table { uint32_t version, common, common_count, personalities, personality_count, index, index_count; };
struct index_entry { uint32_t function, page, lsdas; };
struct page { uint32_t kind; uint16_t entries, count, encodings, encoding_count; };
struct function { char *start; uint32_t encoding; void *personality, *lsda; };
struct bases { void *text, *data, *function; };

#define BITS(word, low, count) ((word) >> (low) & ((1u << (count)) - 1))

static struct function find_function(const struct image *image, uint32_t offset) {
    struct function function = {NULL};
    char *start = image_section(image, "__unwind_info");
    if (!start) return function;
    struct table *table = (void *)start;
    // The last entry of the index marks the end of the last function.
    struct index_entry *entry = (void *)(start + table->index), *last = entry + table->index_count - 1;
    if (offset < entry->function || offset >= last->function) return function;
    while (entry[1].function <= offset) entry++;

    struct page *page = (void *)(start + entry->page);
    uint32_t *words = (void *)((char *)page + page->entries), i = page->count - 1, found;
    if (page->kind == COMPRESSED_PAGE) {
        while ((found = entry->function + BITS(words[i], 0, 24)) > offset) i--;
        uint32_t *common = (void *)(start + table->common), *own = (void *)((char *)page + page->encodings), k = words[i] >> 24;
        function.encoding = k < table->common_count ? common[k] : own[k - table->common_count];
    } else {
        while ((found = words[2 * i]) > offset) i--;
        function.encoding = words[2 * i + 1];
    }
    function.start = image->base + found;
    uint32_t personality = BITS(function.encoding, 28, 2), *personalities = (void *)(start + table->personalities);
    if (personality) function.personality = *(void **)(image->base + personalities[personality - 1]);
    for (uint32_t *pair = (void *)(start + entry->lsdas); (char *)pair < start + entry[1].lsdas; pair += 2)
        if (pair[0] == found) function.lsda = image->base + pair[1];
    return function;
}

static uint8_t *define_frame(uint8_t *out, uint8_t base, uint32_t size) {
    *out++ = DW_CFA_def_cfa, *out++ = base;
    for (; size >= 0x80; size >>= 7) *out++ = size | 0x80;
    *out++ = size;
    return out;
}

// The register lies so many words below the caller's stack pointer.
static uint8_t *saved(uint8_t *out, uint8_t number, uint32_t words) {
    *out++ = DW_CFA_offset | number, *out++ = words | 0x80, *out++ = words >> 7;
    return out;
}

static void write_rules(uint8_t *out, struct function function) {
    uint32_t word = function.encoding, size = BITS(word, 16, 8);
    out = saved(out, RETURN_ADDRESS, 1);
    if (BITS(word, 24, 4) == RBP_FRAME) {
        out = saved(define_frame(out, RBP, 16), RBP, 2);
        for (int i = 0; i < 5; i++)
            if (BITS(word, 3 * i, 3)) out = saved(out, REGISTERS[BITS(word, 3 * i, 3) - 1], 2 + size - i);
        return;
    }
    // A large frame's size is the operand of the instruction that makes it.
    uint32_t bytes = 8 * size;
    if (BITS(word, 24, 4) == LARGE_STACK) memcpy(&bytes, function.start + size, 4), bytes += 8 * BITS(word, 13, 3);
    out = define_frame(out, RSP, bytes);
    // Each digit of the permutation chooses among the registers that are left.
    uint32_t count = BITS(word, 10, 3), permutation = BITS(word, 0, 10), digits[6];
    for (uint32_t i = count; i-- > 0; permutation /= 6 - i) digits[i] = permutation % (6 - i);
    uint8_t left[sizeof REGISTERS];
    memcpy(left, REGISTERS, sizeof left);
    for (uint32_t i = 0; i < count; i++) {
        out = saved(out, left[digits[i]], 1 + count - i);
        memmove(left + digits[i], left + digits[i] + 1, sizeof left - 1 - digits[i]);
    }
}

struct __attribute__((packed)) common_entry {
    uint32_t length, id;
    uint8_t version;
    char augmentation[4];
    uint8_t code_alignment, data_alignment, return_column, augmentation_length, personality_encoding;
    void *personality;
    uint8_t lsda_encoding;
};

struct __attribute__((packed)) frame_entry {
    uint32_t length, distance_to_common;
    void *start;
    uint64_t range;
    uint8_t augmentation_length;
    void *lsda;
    uint8_t rules[39];
};

// Takes the place of libgcc's own, which has read one answer before it asks for the next.
const void *_Unwind_Find_FDE(void *position, struct bases *bases) {
    static const void *(*_Atomic for_elf)(void *, struct bases *);
    static __thread struct { struct common_entry common; struct frame_entry frame; } answer;
    struct image *image = image_containing(position);
    if (!image) {
        if (!for_elf) for_elf = dlsym(RTLD_NEXT, "_Unwind_Find_FDE");
        return for_elf(position, bases);
    }
    struct function function = find_function(image, (char *)position - image->base);
    *bases = (struct bases){.function = function.start};
    if (!BITS(function.encoding, 24, 4)) return NULL;
    if (BITS(function.encoding, 24, 4) == IN_EH_FRAME) return image_section(image, "__eh_frame") + BITS(function.encoding, 0, 24);

    enum { MINUS_8 = 0x78, ABSOLUTE = 0 };
    answer.common = (struct common_entry){sizeof answer.common - 4, 0, 1, "zPL", 1, MINUS_8, RETURN_ADDRESS, 10,
                                          ABSOLUTE, function.personality, ABSOLUTE};
    answer.frame = (struct frame_entry){sizeof answer.frame - 4, sizeof answer.common + 4, function.start,
                                        (char *)position - function.start + 1, sizeof function.lsda, function.lsda};
    write_rules(answer.frame.rules, function);
    return &answer.frame;
}
