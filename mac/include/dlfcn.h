/* glibc's header, with dladdr, which it declares only on request and Darwin's always. */
#ifndef ROBJC_MAC_DLFCN_H
#define ROBJC_MAC_DLFCN_H

#include <features.h>

#pragma push_macro("__USE_GNU")
#undef __USE_GNU
#define __USE_GNU 1
#include_next <dlfcn.h>
#pragma pop_macro("__USE_GNU")

#endif
