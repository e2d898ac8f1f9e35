/* The calls that ARC makes: counting, autorelease pools and weak references. */
#ifndef ROBJC_OBJC_ARC_H
#define ROBJC_OBJC_ARC_H

#include "runtime.h"

#include <objc/generated/objc-arc.h>

#endif
