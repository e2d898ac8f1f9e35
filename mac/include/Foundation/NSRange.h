/* Ranges, which `@()` can box. */
#ifndef ROBJC_MAC_FOUNDATION_NSRANGE_H
#define ROBJC_MAC_FOUNDATION_NSRANGE_H
#pragma GCC system_header

#include_next <Foundation/NSRange.h>

typedef struct __attribute__((objc_boxable)) _NSRange NSRange;

#endif
