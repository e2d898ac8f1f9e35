// An image that has left is still listed by the loader until its dependencies' destructors end. Its selectors stay right
// if another is opened meanwhile.
//@ abis: apple
//@ only: linux
//@ library: last_words parts/last_words.c
//@ library: selectors parts/selectors.m
//@ plugin: late parts/selectors.m
//> onlyInThePlugin:
#include "dynamic.h"
#include "parts/observer.h"

extern void (*last_words)(void);
SEL plugin_selector(void);

static void open_another(void) {
    CHECK(strstr(told, "unmapped libselectors.so;"));
    open_plugin("./late.so");
    puts(sel_getName(plugin_selector()));
}

int main(void) {
    OBSERVE(note_mapped, note_init, note_unmapped);
    last_words = open_another;
    return 0;
}
