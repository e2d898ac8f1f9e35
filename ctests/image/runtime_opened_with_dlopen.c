// A program that links no runtime opens it, builds a class and sends a message, through dlsym alone.
//@ runtime: unlinked
//> initialize
//> 42
#include <dlfcn.h>

#include "check.h"

#ifdef __APPLE__
#define LIBRARY "librobjc.dylib"
#else
#define LIBRARY "librobjc.so.0"
#endif

static void *runtime;

static void *find(const char *name) {
    void *symbol = dlsym(runtime, name);
    if (!symbol) FAIL("%s", dlerror());
    return symbol;
}

static void initialize(void *self, void *selector) { puts("initialize"); }
static long twice(void *self, void *selector, long number) { return 2 * number; }

int main(void) {
    CHECK(dlsym(RTLD_DEFAULT, "robjc_class_state") == NULL);
    runtime = dlopen(LIBRARY, RTLD_NOW | RTLD_LOCAL);
    if (!runtime) FAIL("%s", dlerror());
    void *(*get_class)(const char *) = find("objc_getClass");
    void *(*class_of)(void *) = find("object_getClass");
    void *(*selector)(const char *) = find("sel_registerName");
    void *(*allocate_pair)(void *, const char *, size_t) = find("objc_allocateClassPair");
    void (*register_pair)(void *) = find("objc_registerClassPair");
    char (*add_method)(void *, void *, void *, const char *) = find("class_addMethod");
    void *(*send)(void *, void *) = find("objc_msgSend");
    long (*send_with_number)(void *, void *, long) = find("objc_msgSend");

    void *doubler = allocate_pair(get_class("NSObject"), "Doubler", 0);
    CHECK(add_method(doubler, selector("twice:"), twice, "q@:q"));
    CHECK(add_method(class_of(doubler), selector("initialize"), initialize, "v@:"));
    register_pair(doubler);
    void *object = send(doubler, selector("new"));
    printf("%ld\n", send_with_number(object, selector("twice:"), 21));
    send(object, selector("release"));

    // The runtime holds fork handlers and thread destructors, so it must stay.
    dlclose(runtime);
    CHECK(get_class("Doubler") == doubler);
    return 0;
}
