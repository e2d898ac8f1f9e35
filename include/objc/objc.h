/* The basic types, and the few functions that go with them. */
#ifndef ROBJC_OBJC_H
#define ROBJC_OBJC_H

#include "objc-types.h"
#include <objc/generated/objc.h>

#if ROBJC_DIALECT_APPLE
#include <stdbool.h>
#include <stdlib.h>
#include <sys/types.h>

#include "objc-api.h"

typedef const void *objc_objectptr_t;
typedef struct _malloc_zone_t *objc_zone_t;
#elif ROBJC_DIALECT_GNUSTEP
#include "runtime.h"
#endif

#endif
