/* glibc's header, with the annotations that Darwin's has. */
#ifndef ROBJC_MAC_SYS_CDEFS_H
#define ROBJC_MAC_SYS_CDEFS_H

#pragma GCC system_header
#include_next <sys/cdefs.h>

#ifndef __unused
#define __unused __attribute__((__unused__))
#endif
#ifndef __used
#define __used __attribute__((__used__))
#endif
#define __cold __attribute__((__cold__))
#define __dead2 __attribute__((__noreturn__))
#define __pure2 __attribute__((__const__))
#define __deprecated __attribute__((__deprecated__))
#define __deprecated_msg(message) __attribute__((__deprecated__(message)))
#define __deprecated_enum_msg(message) __deprecated_msg(message)
#define __unavailable __attribute__((__unavailable__))
#define __result_use_check __attribute__((__warn_unused_result__))
#define __printflike(format, first) __attribute__((__format__(__printf__, format, first)))
#define __scanflike(format, first) __attribute__((__format__(__scanf__, format, first)))
#define __header_inline static __inline__
#define __header_always_inline static __inline__ __attribute__((__always_inline__))
#define __swift_unavailable(message)

#ifdef __clang__
#define __nullable _Nullable
#define __null_unspecified _Null_unspecified

/* `__nonnull` is a qualifier on a Mac, and in glibc an attribute whose argument is in double parentheses. Both meanings
 * hold: with no parenthesis after it, `_Nonnull` is no macro call, and `_Nonnull (^block)` expands to itself. */
#undef __nonnull
#define __nonnull _Nonnull
#define _Nonnull(argument) ROBJC_SECOND_OF(ROBJC_IF_PARENTHESES argument, ROBJC_NONNULL_QUALIFIER, ~)(argument)
#define ROBJC_IF_PARENTHESES(...) ~, ROBJC_NONNULL_ATTRIBUTE
#define ROBJC_NONNULL_ATTRIBUTE(positions) __attribute__((__nonnull__ positions))
#define ROBJC_NONNULL_QUALIFIER(declarator) _Nonnull(declarator)
#endif

/* The second argument, counted after the arguments have been expanded. */
#define ROBJC_SECOND_OF(...) ROBJC_SECOND(__VA_ARGS__)
#define ROBJC_SECOND(first, second, ...) second

#endif
