// An image with only selectors can leave. Observers hear of it, and its selectors' names outlive it.
// The GNU ABIs give an image no call at unloading.
//@ abis: apple
//@ plugin: selectors parts/selectors.m
#include "dynamic.h"
#include "parts/observer.h"

int main(void) {
    OBSERVE(note_mapped, note_init, note_unmapped);
    for (int round = 0; round < 2; round++) {
        told[0] = 0;
        void *plugin = open_plugin("./selectors.so");
        SEL selector = ((SEL (*)(void))dlsym(plugin, "plugin_selector"))();
        dlclose(plugin);
        CHECK(dlopen("./selectors.so", RTLD_NOW | RTLD_NOLOAD) == NULL);
        CHECK_STR(told, "mapped selectors.so;init selectors.so;unmapped selectors.so;");
        CHECK_STR(sel_getName(selector), "onlyInThePlugin:");
        CHECK(sel_registerName("onlyInThePlugin:") == selector);
    }
    return 0;
}
