/* Mach's basic types. Linux has none of its calls, but for the clocks. */
#ifndef ROBJC_MAC_MACH_MACH_H
#define ROBJC_MAC_MACH_MACH_H
#pragma GCC system_header

#include <mach/mach_time.h>

typedef int boolean_t;
typedef int integer_t;
typedef unsigned int natural_t;
typedef natural_t mach_port_t;
#define MACH_PORT_NULL 0

#endif
