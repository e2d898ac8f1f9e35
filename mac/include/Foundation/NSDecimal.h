/* Decimals, with a Mac's names for the fields that mean the same there. */
#ifndef ROBJC_MAC_FOUNDATION_NSDECIMAL_H
#define ROBJC_MAC_FOUNDATION_NSDECIMAL_H
#pragma GCC system_header

#import <Foundation/NSObject.h>

#define exponent _exponent
#define isNegative _isNegative
#define length _length
#include_next <Foundation/NSDecimal.h>
#undef exponent
#undef isNegative
#undef length

#endif
