/* Asking the runtime what it can do. */
#ifndef ROBJC_CAPABILITIES_H
#define ROBJC_CAPABILITIES_H

#include "objc-config.h"

/* Sources take these names to mean that they are being built for GNUstep's runtime, which GCC's dialect and robjc-mac are not. */
#if !ROBJC_DIALECT_GCC && !defined(ROBJC_MAC)
#define OBJC_CAP_EXCEPTIONS 0
#define OBJC_CAP_SYNCRONIZE 1
#define OBJC_CAP_PROPERTIES 2
#define OBJC_CAP_PROPERTY_INTROSPECTION 3
#define OBJC_CAP_OPTIONAL_PROTOCOLS 4
#define OBJC_CAP_NONFRAGILE_IVARS 5
#define OBJC_CAP_TYPE_DEPENDENT_DISPATCH 6
#define OBJC_CAP_LOW_MEMORY 7
#define OBJC_DEVELOPER_MODE 8
#define OBJC_UNIFIED_EXCEPTION_MODEL 9
#define OBJC_CAP_REGISTERED_COMPATIBILITY_ALIASES 10
#define OBJC_CAP_ARC 11
#define OBJC_CAP_GARBAGE_COLLECTION 12
#define OBJC_CAP_ASSOCIATED_REFERENCES 13
#define OBJC_CAP_SMALL_OBJECTS 14
#define OBJC_CAP_PROTOTYPES 15
#define OBJC_ARC_AUTORELEASE_DEBUG 16
#define OBJC_CAP_TRACING 17
#endif

/* At file scope: ends the program at its start if the runtime lacks the capability. It needs <stdio.h> and <stdlib.h>. */
#define OBJC_REQUIRE_CAPABILITY(capability) \
    __attribute__((__constructor__)) static void robjc_require_##capability(void) { \
        if (objc_test_capability(capability)) return; \
        fputs("the Objective-C runtime lacks " #capability "\n", stderr); \
        exit(1); \
    }

#include <objc/generated/capabilities.h>

#endif
