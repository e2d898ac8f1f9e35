/* Classes and messages without the help of an Objective-C compiler. */
#ifndef DYNAMIC_H
#define DYNAMIC_H

#include <dlfcn.h>
#include <objc/message.h>
#include <objc/runtime.h>

#include "check.h"

#define NUMBER_TYPES "q16@0:8"

/* A method that returns a constant. */
#define NUMBER_METHOD(name, number) static long name(id self, SEL _cmd) { return (number); }

/* Hides a messenger's declared type, since gcc warns of a call through a cast of a function's name. */
#define UNTYPED(function) ({ void *address = (void *)(function); address; })

/* Sends a message that has no arguments. */
#define SEND(type, receiver, selector) ((type (*)(id, SEL))UNTYPED(objc_msgSend))((id)(receiver), (selector))

static inline long call_number(IMP imp, id receiver, SEL selector) {
    return ((long (*)(id, SEL))imp)(receiver, selector);
}

/* The way that the ABI under test sends a message. */
static inline long send_number(id receiver, SEL selector) {
#if TEST_ABI_GCC || TEST_ABI_GCC_CLANG || TEST_ABI_GNUSTEP1
    return call_number(objc_msg_lookup(receiver, selector), receiver, selector);
#else
    return SEND(long, receiver, selector);
#endif
}

static inline Class make_class(Class superclass, const char *name) {
    Class made = objc_allocateClassPair(superclass, name, 0);
    CHECK(made != Nil);
    objc_registerClassPair(made);
    return made;
}

static inline Class make_numbered_class(Class superclass, const char *prefix, long number) {
    char name[64];
    snprintf(name, sizeof name, "%s%ld", prefix, number);
    return make_class(superclass, name);
}

static inline SEL numbered_selector(const char *prefix, long number) {
    char name[64];
    snprintf(name, sizeof name, "%s%ld", prefix, number);
    return sel_registerName(name);
}

static inline void *open_plugin(const char *path) {
    void *plugin = dlopen(path, RTLD_NOW);
    if (!plugin) FAIL("%s", dlerror());
    return plugin;
}

#endif
