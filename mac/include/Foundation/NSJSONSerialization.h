/* JSON. */
#ifndef ROBJC_MAC_FOUNDATION_NSJSONSERIALIZATION_H
#define ROBJC_MAC_FOUNDATION_NSJSONSERIALIZATION_H
#pragma GCC system_header

#include_next <Foundation/NSJSONSerialization.h>

#define NSJSONReadingFragmentsAllowed NSJSONReadingAllowFragments
#define NSJSONWritingSortedKeys (1UL << 1)
#define NSJSONWritingFragmentsAllowed (1UL << 2)
#define NSJSONWritingWithoutEscapingSlashes (1UL << 3)

#endif
