// An executable that does all the sending gets its own copy of objc_msgSend, which is then the only address of that name.
// It keeps the library's if the copy was made for another layout, or if there is an interposer.
//@ only: x86_64 linux
//@ abis: apple gnustep -mac
//@ plugin: address parts/address.c
//@ plugin: interposer parts/interposer.c
//@ run: copy
//@ run: other-layout
//@ run: interposer
//@ env: LD_PRELOAD=./interposer.so
//@ no-sanitizers: their runtimes must come before the interposer
#include <dlfcn.h>
#include <link.h>
#include <objc/message.h>

#include "Root.h"

@interface Base : Root
@end
@implementation Base
- (long)number { return 1; }
@end

@interface Derived : Base
@end
@implementation Derived
- (long)number { return [super number] + 1; }
@end

static long ten(id self, SEL _cmd) { return 10; }

// The third kind of note leads to the layout, whose third byte is the offset of a class's cache.
static int change_layout(struct dl_phdr_info *image, size_t size, void *unused) {
    static const struct { uint32_t owner_size, size, kind; char owner[8]; } start = {6, 4, 3, "robjc"};
    for (const ElfW(Phdr) *segment = image->dlpi_phdr; segment < image->dlpi_phdr + image->dlpi_phnum; segment++) {
        if (segment->p_type != PT_NOTE) continue;
        char *note = memmem((char *)image->dlpi_addr + segment->p_vaddr, segment->p_memsz, &start, sizeof start);
        if (note) note[sizeof start + *(int32_t *)(note + sizeof start) + 2] += 8;
    }
    return 1;
}

static void before_the_runtime(int argc, char **argv) {
    if (!strcmp(argv[1], "other-layout")) dl_iterate_phdr(change_layout, NULL);
}
__attribute__((used, section(".preinit_array"))) static void (*run_first)(int, char **) = before_the_runtime;

static const char *image_of(void *address) {
    Dl_info info;
    CHECK(dladdr(address, &info));
    return info.dli_fname;
}

int main(int argc, char **argv) {
    void *(*messenger_of_library)(void) = dlsym(dlopen("./address.so", RTLD_NOW), "messenger_of_library");
    void *messenger = dlsym(RTLD_DEFAULT, "objc_msgSend");
    CHECK(messenger == (void *)objc_msgSend && messenger == messenger_of_library());

    long *interposed = dlsym(RTLD_DEFAULT, "interposed_sends");
    if (!strcmp(argv[1], "copy")) CHECK_STR(image_of(messenger), image_of((void *)ten));
    if (!strcmp(argv[1], "other-layout")) CHECK_STR(image_of(messenger), image_of((void *)objc_getClass));

    Derived *derived = [Derived new], *volatile none = nil;
    long before = interposed ? *interposed : 0;
    for (int i = 0; i < 5; i++) CHECK_EQ([derived number], 2);
    if (!strcmp(argv[1], "interposer")) CHECK_EQ(*interposed - before, 5);
    for (int i = 0; i < 2; i++) CHECK_EQ([none number], 0);
    method_setImplementation(class_getInstanceMethod([Base class], @selector(number)), (IMP)ten);
    CHECK_EQ([derived number], 11);
    return 0;
}
