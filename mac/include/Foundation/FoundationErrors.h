/* Error codes. */
#ifndef ROBJC_MAC_FOUNDATION_FOUNDATIONERRORS_H
#define ROBJC_MAC_FOUNDATION_FOUNDATIONERRORS_H
#pragma GCC system_header

#include_next <Foundation/FoundationErrors.h>

#define NSFeatureUnsupportedError 3328
#define NSPropertyListReadCorruptError 3840
#define NSPropertyListWriteInvalidError 3852
#define NSCoderReadCorruptError 4864
#define NSCoderValueNotFoundError 4865
#define NSCoderInvalidValueError 4866

#endif
