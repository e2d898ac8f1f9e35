// A new observer hears at once of the images with metadata, the executable under its real path.
//@ library: guest parts/guest.m
//@ library: plain parts/plain.c
#include <limits.h>

#include "Root.h"
#include "dynamic.h"
#include "parts/observer.h"

@interface Host : Root
@end

@implementation Host
@end

static char executable[PATH_MAX];
static int executable_reports;

static void mapped(unsigned count, const char *const paths[], const void *const headers[]) {
    Dl_info own;
    CHECK(dladdr(executable, &own));
    for (unsigned i = 0; i < count; i++) {
        if (headers[i] != own.dli_fbase) continue;
        CHECK_STR(paths[i], executable);
        executable_reports++;
    }
    note_mapped(count, paths, headers);
}

int main(int argc, char **argv) {
    CHECK(realpath(argv[0], executable));
    OBSERVE(mapped, note_init, note_unmapped);
    CHECK_EQ(executable_reports, 1);
    CHECK(strstr(told, "mapped libguest.so;"));
    CHECK(strstr(told, "init libguest.so;") > strstr(told, "mapped libguest.so;"));
    CHECK(!strstr(told, "libplain"));
    CHECK(!strstr(told, "libc."));
    return 0;
}
