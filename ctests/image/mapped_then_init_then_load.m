// Every observer hears that a new image is mapped, then that it is initialized, and only then does its +load run.
//@ plugin: guest parts/loading_guest.m
//> mapped
//> mapped
//> init
//> init
//> +[Guest load]
#include "Root.h"
#include "dynamic.h"
#include "parts/observer.h"

static void mapped(unsigned count, const char *const paths[], const void *const headers[]) {
    for (unsigned i = 0; i < count; i++)
        if (strstr(paths[i], "guest.so")) puts("mapped");
}

static void init(const char *path, const void *header) {
    if (!strstr(path, "guest.so")) return;
    CHECK_STR(class_getName(objc_lookUpClass("Guest")), "Guest");
    puts("init");
}

static void other_mapped(unsigned count, const char *const paths[], const void *const headers[]) {
    mapped(count, paths, headers);
}

static void other_init(const char *path, const void *header) { init(path, header); }

int main(void) {
    OBSERVE(mapped, init, note_unmapped);
    OBSERVE(other_mapped, other_init, note_unmapped);
    CHECK(objc_lookUpClass("Guest") == Nil);
    open_plugin("./guest.so");
    return 0;
}
