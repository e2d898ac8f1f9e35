/* Type encodings: their characters, and measuring and walking them. */
#ifndef ROBJC_ENCODING_H
#define ROBJC_ENCODING_H

#include "objc-types.h"

/* The characters that start or end a type. */
#define _C_VOID 'v'
#define _C_BOOL 'B'
#define _C_CHR 'c'
#define _C_SHT 's'
#define _C_INT 'i'
#define _C_LNG 'l'
#define _C_LNG_LNG 'q'
#define _C_INT128 't'
#define _C_UCHR 'C'
#define _C_USHT 'S'
#define _C_UINT 'I'
#define _C_ULNG 'L'
#define _C_ULNG_LNG 'Q'
#define _C_UINT128 'T'
#define _C_FLT 'f'
#define _C_DBL 'd'
#define _C_LNG_DBL 'D'
#define _C_ID '@'
#define _C_CLASS '#'
#define _C_SEL ':'
#define _C_CHARPTR '*'
#define _C_ATOM '%'
#define _C_PTR '^'
#define _C_UNDEF '?'
#define _C_BFLD 'b'
#define _C_VECTOR '!'
#define _C_COMPLEX 'j'
#define _C_ATOMIC 'A'
#define _C_ARY_B '['
#define _C_ARY_E ']'
#define _C_STRUCT_B '{'
#define _C_STRUCT_E '}'
#define _C_UNION_B '('
#define _C_UNION_E ')'

/* Qualifiers, which precede a type. */
#define _C_CONST 'r'
#define _C_IN 'n'
#define _C_OUT 'o'
#define _C_INOUT 'N'
#define _C_BYCOPY 'O'
#define _C_BYREF 'R'
#define _C_ONEWAY 'V'
#define _C_GNUREGISTER '+'
#define _C_GCINVISIBLE '|'

/* The bits that objc_get_type_qualifiers gives for them. */
#define _F_CONST 0x01
#define _F_IN 0x01
#define _F_OUT 0x02
#define _F_INOUT 0x03
#define _F_BYCOPY 0x04
#define _F_BYREF 0x08
#define _F_ONEWAY 0x10
#define _F_GCINVISIBLE 0x20

/* A size or alignment in bytes. */
#if ROBJC_DIALECT_GCC
typedef int robjc_type_size;
#else
typedef size_t robjc_type_size;
#endif

/* The state of a walk over a structure's members. The size and alignment are in bits. */
struct objc_struct_layout {
    const char *original_type;
    const char *type;
    const char *prev_type;
    unsigned int record_size;
    unsigned int record_align;
};

#include <objc/generated/encoding.h>

#if ROBJC_DIALECT_GNUSTEP
#include "runtime.h"
#endif

#endif
