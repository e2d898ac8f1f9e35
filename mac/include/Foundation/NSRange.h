/* Ranges, which `@()` can box. */
#ifndef ROBJC_MAC_FOUNDATION_NSRANGE_H
#define ROBJC_MAC_FOUNDATION_NSRANGE_H
#pragma GCC system_header

#include_next <Foundation/NSRange.h>

typedef struct __attribute__((objc_boxable)) _NSRange NSRange;

/* A Mac writes `{1, 2}`, and Foundation `{location=1, length=2}`. */
#define NSRangeFromString robjc_NSRangeFromString
#define NSStringFromRange robjc_NSStringFromRange
FOUNDATION_EXPORT NSRange NSRangeFromString(NSString *text);
FOUNDATION_EXPORT NSString *NSStringFromRange(NSRange range);

#endif
