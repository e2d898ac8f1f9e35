/* The annotation macros that sources written for GNUstep's headers use. */
#ifndef ROBJC_AVAILABILITY_H
#define ROBJC_AVAILABILITY_H

#include "objc-config.h"

#ifndef OBJC_PUBLIC
#define OBJC_PUBLIC
#endif
#define OBJC_NONPORTABLE
#define OBJC_GNUSTEP_RUNTIME_UNSUPPORTED(feature)
#if ROBJC_DIALECT_GNUSTEP && !defined(OBJC_DEPRECATED)
#define OBJC_DEPRECATED
#endif

#endif
