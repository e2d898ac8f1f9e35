// Uses the runtime from plain C: makes a class, sends to it, associates an object, and opens a plugin under image hooks.
#include <dlfcn.h>
#include <stdio.h>
#include <string.h>

#include <objc/message.h>
#include <objc/objc-arc.h>
#include <objc/robjc.h>
#include <objc/runtime.h>

// objc_msgSend has no type of its own: each call casts it to the method's.
static id send(id receiver, const char *name) {
    return ((id (*)(id, SEL))objc_msgSend)(receiver, sel_registerName(name));
}

static int send_int(id receiver, const char *name, int argument) {
    return ((int (*)(id, SEL, int))objc_msgSend)(receiver, sel_registerName(name), argument);
}

static int counter_add(id self, SEL _cmd, int amount) {
    Ivar ivar = class_getInstanceVariable(object_getClass(self), "total");
    int *total = (int *)((char *)self + ivar_getOffset(ivar));
    return *total += amount;
}

static Class make_counter_class(void) {
    Class cls = objc_allocateClassPair(objc_getClass("NSObject"), "Counter", 0);
    class_addIvar(cls, "total", sizeof(int), __builtin_ctz(_Alignof(int)), "i");
    class_addMethod(cls, sel_registerName("add:"), (IMP)counter_add, "i@:i");
    objc_registerClassPair(cls);
    return cls;
}

static const char *file_name(const char *path) {
    const char *slash = strrchr(path, '/');
    return slash ? slash + 1 : path;
}

static void images_mapped(unsigned count, const char *const paths[], const struct mach_header *const headers[]) {
    for (unsigned i = 0; i < count; i++) printf("mapped %s\n", file_name(paths[i]));
}

static void image_ready(const char *path, const struct mach_header *header) {
    printf("ready %s\n", file_name(path));
}

int main(int argc, char **argv) {
    if (argc != 2) {
        fprintf(stderr, "usage: %s PLUGIN\n", argv[0]);
        return 2;
    }

    id counter = send((id)make_counter_class(), "new");
    send_int(counter, "add:", 40);
    printf("total %d\n", send_int(counter, "add:", 2));

    robjc_notify_register(images_mapped, image_ready, NULL);
    if (!dlopen(argv[1], RTLD_NOW)) {
        fprintf(stderr, "%s\n", dlerror());
        return 1;
    }
    id doubler = send((id)objc_getRequiredClass("Doubler"), "new");

    // The association keeps the doubler alive for as long as the counter.
    static char key;
    objc_setAssociatedObject(counter, &key, doubler, OBJC_ASSOCIATION_RETAIN_NONATOMIC);
    objc_release(doubler);
    printf("twice 21 is %d\n", send_int(objc_getAssociatedObject(counter, &key), "twice:", 21));
    objc_release(counter);
    return 0;
}
