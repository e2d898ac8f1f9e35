// A function given to objc_addLoadImageFunc gets each image's header once: the loaded ones at once, and later ones as they come.
//@ plugin: guest parts/guest.m
#include "Root.h"
#include "dynamic.h"

static const void *headers[64];
static int count;

static void loaded(const struct mach_header *header) { headers[count++] = header; }

static int reports_of(const void *address) {
    Dl_info info;
    CHECK(dladdr(address, &info));
    int reports = 0;
    for (int i = 0; i < count; i++) reports += headers[i] == info.dli_fbase;
    return reports;
}

int main(void) {
    objc_addLoadImageFunc(loaded);
    CHECK_EQ(reports_of(headers), 1);
    int before = count;
    open_plugin("./guest.so");
    CHECK_EQ(count, before + 1);
    CHECK_EQ(reports_of(objc_getClass("Guest")), 1);
    return 0;
}
