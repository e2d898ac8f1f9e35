// Closing a plugin that has only selectors leaves no name dangling in the selector table.
//@ plugin: selectors parts/selectors.m
#include "dynamic.h"

int main(void) {
    for (int round = 0; round < 3; round++) {
        void *plugin = open_plugin("./selectors.so");
        SEL theirs = ((SEL (*)(void))dlsym(plugin, "plugin_selector"))();
        CHECK(!class_respondsToSelector(objc_getClass("NSObject"), theirs));
        SEL ours = sel_registerName("onlyInThePlugin:");
        CHECK(sel_isEqual(theirs, ours));
        dlclose(plugin);
        CHECK_STR(sel_getName(ours), "onlyInThePlugin:");
        CHECK(sel_registerName("onlyInThePlugin:") == ours);
    }
    return 0;
}
