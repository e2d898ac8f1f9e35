/* Slots: the result of a method lookup in GNUstep's ABIs. */
#ifndef ROBJC_SLOT_H
#define ROBJC_SLOT_H

#include <stdint.h>

#include "objc-types.h"

struct objc_super;

/* The 1.x form. */
struct objc_slot {
    Class owner;
    Class cachedFor;
    const char *types;
    int version;
    IMP method;
    SEL selector;
};

/* The 2.x form. */
struct objc_slot2 {
    IMP method;
};

#ifdef __linux__
/* A slot may be reused while this equals the version that came with it, unless that is 0. */
OBJC_EXPORT uint64_t objc_method_cache_version;
#endif

#include <objc/generated/slot.h>

#endif
