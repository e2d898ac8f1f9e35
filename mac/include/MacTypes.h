/* The integer types and codes that came from the classic Mac OS. */
#ifndef ROBJC_MAC_MACTYPES_H
#define ROBJC_MAC_MACTYPES_H
#pragma GCC system_header

#include <stdbool.h>
#include <stdint.h>

typedef unsigned char Boolean;
typedef unsigned char Byte;
typedef unsigned char UInt8;
typedef signed char SInt8;
typedef unsigned short UInt16;
typedef short SInt16;
typedef unsigned int UInt32;
typedef int SInt32;
typedef unsigned long long UInt64;
typedef long long SInt64;
typedef float Float32;
typedef double Float64;

typedef UInt16 UniChar;
typedef UInt16 UTF16Char;
typedef UInt8 UTF8Char;
/* Foundation's configuration has it as a macro. */
#ifndef UTF32Char
typedef UInt32 UTF32Char;
#endif

typedef SInt16 OSErr;
typedef SInt32 OSStatus;
typedef UInt32 FourCharCode;
typedef FourCharCode OSType;
typedef UInt32 OptionBits;
enum { noErr = 0 };
enum { kNilOptions = 0 };

#ifndef TRUE
#define TRUE 1
#endif
#ifndef FALSE
#define FALSE 0
#endif

#endif
