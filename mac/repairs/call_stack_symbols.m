// -callStackSymbols has the Mac's columns, and names methods and static functions. Code takes these lines apart by column.
// Foundation gives the lines of glibc's backtrace_symbols, which knows only exported names.

#define _GNU_SOURCE
#import <execinfo.h>
#import <fcntl.h>
#import <link.h>
#import <sys/mman.h>
#import <sys/stat.h>
#import <unistd.h>

#import "Repair.h"

/// `name + offset` from the symbol table of an ELF file, or nil.
static NSString *searchSymbols(const char *file, size_t size, uintptr_t address) {
    const ElfW(Ehdr) *header = (const void *)file;
    if (size < sizeof *header || header->e_shoff > size || header->e_shnum * sizeof(ElfW(Shdr)) > size - header->e_shoff) return nil;
    const ElfW(Shdr) *sections = (const void *)(file + header->e_shoff);
    for (const ElfW(Shdr) *table = sections; table < sections + header->e_shnum; table++) {
        if ((table->sh_type != SHT_SYMTAB && table->sh_type != SHT_DYNSYM) || table->sh_link >= header->e_shnum) continue;
        const ElfW(Shdr) *names = &sections[table->sh_link];
        if (table->sh_offset + table->sh_size > size || names->sh_offset + names->sh_size > size) continue;
        const ElfW(Sym) *symbols = (const void *)(file + table->sh_offset);
        for (const ElfW(Sym) *symbol = symbols; symbol < symbols + table->sh_size / sizeof *symbol; symbol++) {
            // A return address lies after the call, which may be a function's last instruction.
            if (ELF64_ST_TYPE(symbol->st_info) != STT_FUNC || address - 1 - symbol->st_value >= symbol->st_size) continue;
            NSString *name = symbol->st_name < names->sh_size ? [NSString stringWithUTF8String:file + names->sh_offset + symbol->st_name] : nil;
            if (name) return [NSString stringWithFormat:@"%@ + %lu", name, (unsigned long)(address - symbol->st_value)];
        }
    }
    return nil;
}

static NSString *findSymbol(const char *path, uintptr_t address) {
    int descriptor = open(path, O_RDONLY | O_CLOEXEC);
    if (descriptor < 0) return nil;
    struct stat status;
    void *file = fstat(descriptor, &status) == 0 ? mmap(NULL, (size_t)status.st_size, PROT_READ, MAP_PRIVATE, descriptor, 0) : MAP_FAILED;
    close(descriptor);
    if (file == MAP_FAILED) return nil;
    NSString *symbol = searchSymbols(file, (size_t)status.st_size, address);
    munmap(file, (size_t)status.st_size);
    return symbol;
}

/// A line without its number.
static NSString *describe(uintptr_t address) {
    Dl_info info;
    struct link_map *image;
    NSString *name = @"???", *symbol = [NSString stringWithFormat:@"0x0 + %lu", (unsigned long)address];
    if (dladdr1((void *)address, &info, (void **)&image, RTLD_DL_LINKMAP)) {
        name = [[NSString stringWithUTF8String:info.dli_fname] lastPathComponent] ?: name;
        symbol = findSymbol(*image->l_name ? image->l_name : "/proc/self/exe", address - image->l_addr)
                     ?: [NSString stringWithFormat:@"%@ + %lu", name, (unsigned long)(address - (uintptr_t)info.dli_fbase)];
    }
    return [NSString stringWithFormat:@"%@ 0x%016lx %@", [name stringByPaddingToLength:35 withString:@" " startingAtIndex:0],
                                      (unsigned long)address, symbol];
}

/// Mocks ask for the stack at every call, so each address is looked up once.
static NSArray *linesFor(NSArray *addresses) {
    static NSMutableDictionary *known;
    NSMutableArray *lines = [NSMutableArray arrayWithCapacity:[addresses count]];
    for (NSValue *each in addresses) {
        uintptr_t address = [each isKindOfClass:[NSNumber class]] ? [(NSNumber *)each unsignedLongValue] : (uintptr_t)[each pointerValue];
        NSString *line;
        @synchronized([NSException class]) {
            line = [[[known objectForKey:@(address)] retain] autorelease];
        }
        if (!line) {
            line = describe(address);
            @synchronized([NSException class]) {
                [known ?: (known = [NSMutableDictionary new]) setObject:line forKey:@(address)];
            }
        }
        [lines addObject:[NSString stringWithFormat:@"%-4lu%@", (unsigned long)[lines count], line]];
    }
    return lines;
}

static NSArray *symbolsOfThread(Class self, SEL _cmd) {
    void *frames[1024];
    NSMutableArray *addresses = [NSMutableArray array];
    // Line 0 is the caller's.
    for (int index = 1, count = backtrace(frames, 1024); index < count; index++) [addresses addObject:[NSValue valueWithPointer:frames[index]]];
    return linesFor(addresses);
}

static NSArray *symbolsOfException(NSException *self, SEL _cmd) {
    NSArray *addresses = [self callStackReturnAddresses];
    return addresses ? linesFor(addresses) : nil;
}

REPAIR(call_stack_symbols) {
    replaceClassMethod("NSThread", "callStackSymbols", symbolsOfThread);
    replaceInstanceMethod("NSException", "callStackSymbols", symbolsOfException);
}
