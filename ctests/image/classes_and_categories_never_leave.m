// dlclose leaves an image with a class or a category in place.
//@ plugin: guest parts/guest.m
//@ plugin: category parts/category.m
#include "Root.h"
#include "dynamic.h"
#include "parts/observer.h"

int main(void) {
    OBSERVE(note_mapped, note_init, note_unmapped);
    dlclose(open_plugin("./guest.so"));
    dlclose(open_plugin("./category.so"));
    CHECK(strstr(told, "mapped category.so;"));
    CHECK(!strstr(told, "unmapped"));
    CHECK_EQ(send_number((id)objc_getClass("Guest"), @selector(number)), 7);
    CHECK_EQ(send_number((id)[Root class], @selector(number)), 8);
    return 0;
}
