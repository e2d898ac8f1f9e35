/* Functions for Foundations, debuggers and bridges, among them the image observers. */
#ifndef ROBJC_OBJC_INTERNAL_H
#define ROBJC_OBJC_INTERNAL_H

#include <objc/objc-abi.h>

/* The observers of images that hold Objective-C metadata. A header is an ELF or Mach-O header. */
typedef void (*_dyld_objc_notify_mapped)(unsigned count, const char *const paths[],
                                         const struct mach_header *const headers[]);
typedef void (*_dyld_objc_notify_init)(const char *path, const struct mach_header *header);
typedef void (*_dyld_objc_notify_unmapped)(const char *path, const struct mach_header *header);

#include <objc/generated/objc-internal.h>

#endif
