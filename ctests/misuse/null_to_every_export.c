// Every function in the library's symbol table, called with nothing but nulls, returns or aborts with one clear line.
//@ no-tsan: its own thread keeps a process alive after objc_thread_exit
//@ only: linux
//@ levels: 2
#include <fcntl.h>
#include <link.h>
#include <sys/mman.h>
#include <sys/stat.h>

#include "dynamic.h"
#include "parts/verdict.h"

static const char *map_file(const char *path) {
    struct stat file;
    int descriptor = open(path, O_RDONLY);
    CHECK_EQ(fstat(descriptor, &file), 0);
    return mmap(NULL, file.st_size, PROT_READ, MAP_PRIVATE, descriptor, 0);
}

/* Such as objc_release_x19, whose argument a C call cannot set. */
static int takes_another_register(const char *name) {
    int number;
    return sscanf(name, "objc_retain_x%d", &number) == 1 || sscanf(name, "objc_release_x%d", &number) == 1;
}

int main(void) {
    Dl_info runtime;
    CHECK(dladdr(dlsym(RTLD_DEFAULT, "objc_getClass"), &runtime));
    const char *file = map_file(runtime.dli_fname);
    const ElfW(Ehdr) *header = (const void *)file;
    const ElfW(Shdr) *sections = (const void *)(file + header->e_shoff), *table = sections;
    while (table->sh_type != SHT_DYNSYM) table++;
    const ElfW(Sym) *symbols = (const void *)(file + table->sh_offset);
    const char *names = file + sections[table->sh_link].sh_offset;

    CHECK(objc_getClass("NSObject"));
    long calls = 0;
    for (size_t i = 0; i < table->sh_size / sizeof *symbols; i++) {
        if (symbols[i].st_shndx == SHN_UNDEF || ELF64_ST_TYPE(symbols[i].st_info) != STT_FUNC) continue;
        if (takes_another_register(names + symbols[i].st_name)) continue;
        judge(names + symbols[i].st_name, (char *)runtime.dli_fbase + symbols[i].st_value, (void *[6]){0});
        calls++;
    }
    CHECK(calls > 200);
    return wild_calls != 0;
}
