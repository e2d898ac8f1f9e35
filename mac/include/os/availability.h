/* Annotations about Apple's platforms. Linux is none of them, so they mean nothing. */
#ifndef ROBJC_MAC_OS_AVAILABILITY_H
#define ROBJC_MAC_OS_AVAILABILITY_H
#pragma GCC system_header

#define API_AVAILABLE(...)
#define API_AVAILABLE_BEGIN(...)
#define API_AVAILABLE_END
#define API_DEPRECATED(...)
#define API_DEPRECATED_BEGIN(...)
#define API_DEPRECATED_END
#define API_DEPRECATED_WITH_REPLACEMENT(...)
#define API_DEPRECATED_WITH_REPLACEMENT_BEGIN(...)
#define API_DEPRECATED_WITH_REPLACEMENT_END
#define API_UNAVAILABLE(...)
#define API_UNAVAILABLE_BEGIN(...)
#define API_UNAVAILABLE_END
#define SPI_AVAILABLE(...)
#define API_TO_BE_DEPRECATED 100000

#endif
