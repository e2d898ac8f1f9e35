/* Byte order. Every processor that robjc runs on is little-endian. */
#ifndef ROBJC_MAC_LIBKERN_OSBYTEORDER_H
#define ROBJC_MAC_LIBKERN_OSBYTEORDER_H
#pragma GCC system_header

#include <stdint.h>

#define OSSwapInt16(value) __builtin_bswap16(value)
#define OSSwapHostToBigInt16(value) OSSwapInt16(value)
#define OSSwapBigToHostInt16(value) OSSwapInt16(value)
#define OSSwapHostToLittleInt16(value) ((uint16_t)(value))
#define OSSwapLittleToHostInt16(value) ((uint16_t)(value))

#define OSSwapInt32(value) __builtin_bswap32(value)
#define OSSwapHostToBigInt32(value) OSSwapInt32(value)
#define OSSwapBigToHostInt32(value) OSSwapInt32(value)
#define OSSwapHostToLittleInt32(value) ((uint32_t)(value))
#define OSSwapLittleToHostInt32(value) ((uint32_t)(value))

#define OSSwapInt64(value) __builtin_bswap64(value)
#define OSSwapHostToBigInt64(value) OSSwapInt64(value)
#define OSSwapBigToHostInt64(value) OSSwapInt64(value)
#define OSSwapHostToLittleInt64(value) ((uint64_t)(value))
#define OSSwapLittleToHostInt64(value) ((uint64_t)(value))

#endif
