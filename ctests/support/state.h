/* Looks at a class without realizing it, which naming it in a message or looking it up might. */
#ifndef STATE_H
#define STATE_H

#include <objc/robjc.h>
#include <objc/runtime.h>

enum { REALIZED = 1, HAS_RWE = 2, INITIALIZED = 4 };

#if TEST_ABI_APPLE && defined(__APPLE__)
#define RECORD_PREFIX "_OBJC_CLASS_$_"
#elif TEST_ABI_APPLE
#define RECORD_PREFIX "OBJC_CLASS_$_"
#elif TEST_ABI_GNUSTEP
#define RECORD_PREFIX "._OBJC_CLASS_"
#elif TEST_ABI_GCC
#define RECORD_PREFIX "_OBJC_Class_"
#else
#define RECORD_PREFIX "_OBJC_CLASS_"
#endif

/* gcc's records are local symbols, which aarch64 cannot reach through the global offset table. */
#if TEST_ABI_GCC
#define RECORD_VISIBILITY __attribute__((visibility("hidden")))
#else
#define RECORD_VISIBILITY
#endif

/* Goes before the class's @implementation, in the same file. */
#define DECLARE_RECORD(name) extern char record_of_##name[] __asm__(RECORD_PREFIX #name) RECORD_VISIBILITY

#define RECORD(name) ((Class)(void *)record_of_##name)
#define STATE(name) robjc_class_state(RECORD(name))

#endif
