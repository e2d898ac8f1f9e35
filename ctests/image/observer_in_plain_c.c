// A C program observes through dyld's name for the hook. Having no metadata, it is not reported itself.
//@ only: linux
//@ abis: c
//@ plugin: apple parts/guest.m abi=apple
//@ plugin: gcc parts/guest.m abi=gcc -DGuest=GccGuest
//@ plugin: gnustep parts/guest.m abi=gnustep -DGuest=GnustepGuest
//@ plugin: plain parts/plain.c
#include "dynamic.h"
#include "parts/observer.h"

int main(void) {
    _dyld_objc_notify_register((void *)note_mapped, (void *)note_init, (void *)note_unmapped);
    dlclose(open_plugin("./plain.so"));
    CHECK_STR(told, "");

    open_plugin("./apple.so");
    open_plugin("./gcc.so");
    open_plugin("./gnustep.so");
    CHECK_STR(told, "mapped apple.so;init apple.so;mapped gcc.so;init gcc.so;mapped gnustep.so;init gnustep.so;");
    CHECK_EQ(SEND(long, objc_getClass("GccGuest"), sel_registerName("number")), 7);
    return 0;
}
