// Preloaded into the harness, this observes its images, swizzles a method of its plugin, and interposes a function.
#define _GNU_SOURCE
#include <dlfcn.h>
#include <stdio.h>
#include <stdlib.h>

#include <objc/robjc.h>
#include <objc/runtime.h>

static int (*original_twice)(id, SEL, int);

static int watched_twice(id self, SEL _cmd, int number) {
    printf("watch: -[%s %s%d]\n", object_getClassName(self), sel_getName(_cmd), number);
    return original_twice(self, _cmd, number);
}

static void image_ready(const char *path, const struct mach_header *header) {
    const char **names = objc_copyClassNamesForImage(path, NULL);
    for (const char **name = names; name && *name; name++) printf("watch: an image brings %s\n", *name);
    free(names);

    Method method = class_getInstanceMethod(objc_lookUpClass("Doubler"), sel_registerName("twice:"));
    if (method && !original_twice) {
        // The original is saved first, since another thread may call the replacement at once.
        original_twice = (int (*)(id, SEL, int))method_getImplementation(method);
        method_setImplementation(method, (IMP)watched_twice);
    }
}

__attribute__((constructor)) static void observe(void) {
    robjc_notify_register(NULL, image_ready, NULL);
}

// The program's calls arrive here only if this library comes before the runtime in LD_PRELOAD.
void objc_registerClassPair(Class cls) {
    void (*next)(Class) = (void (*)(Class))dlsym(RTLD_NEXT, "objc_registerClassPair");
    printf("watch: the program registers %s\n", class_getName(cls));
    next(cls);
}
