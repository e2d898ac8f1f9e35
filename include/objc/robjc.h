/* What robjc adds: observing images, and looking at a class's state. */
#ifndef ROBJC_ROBJC_H
#define ROBJC_ROBJC_H

#include <stdbool.h>

#include "runtime.h"

/* The observers of images that hold Objective-C metadata. A header is an ELF or Mach-O header. */
typedef void (*_dyld_objc_notify_mapped)(unsigned count, const char *const paths[],
                                         const struct mach_header *const headers[]);
typedef void (*_dyld_objc_notify_init)(const char *path, const struct mach_header *header);
typedef void (*_dyld_objc_notify_unmapped)(const char *path, const struct mach_header *header);

#include <objc/generated/robjc.h>

#endif
