// A set-uid program ignores the options. Making one takes privileges, so this gives the loader's sign of one instead.
//@ only: linux
//@ env: OBJC_HELP=YES OBJC_PRINT_CLASS_SETUP=YES
//@ runtime: unlinked
//@ run: privileged
//@ run: ordinary
//@ stderr: realizing class 'NSObject'
#include <dlfcn.h>
#include <link.h>
#include <sys/auxv.h>

#include "check.h"

static void mark_as_privileged(char **environment) {
    while (*environment) environment++;
    for (ElfW(auxv_t) *entry = (ElfW(auxv_t) *)(environment + 1); entry->a_type != AT_NULL; entry++)
        if (entry->a_type == AT_SECURE) entry->a_un.a_val = 1;
    CHECK_EQ(getauxval(AT_SECURE), 1);
}

int main(int argc, char **argv, char **environment) {
    if (strcmp(argv[1], "privileged") == 0) mark_as_privileged(environment);
    void *runtime = dlopen("librobjc.so.0", RTLD_NOW);
    CHECK(runtime);
    void *(*get_class)(const char *) = dlsym(runtime, "objc_getClass");
    void *(*create_instance)(void *, size_t) = dlsym(runtime, "class_createInstance");
    CHECK(create_instance(get_class("NSObject"), 0));
    return 0;
}
