/* Copying blocks to the heap and releasing them. */
#ifndef ROBJC_BLOCK_H
#define ROBJC_BLOCK_H

/* Strict C89 and C++98 would warn of the variadic macros. */
#pragma GCC system_header

#include "objc/objc-config.h"

/* The classes of blocks. */
OBJC_EXPORT void *_NSConcreteGlobalBlock[32];
OBJC_EXPORT void *_NSConcreteStackBlock[32];

#include <objc/generated/Block.h>

/* Variadic, because a block literal may hold commas. Another blocks runtime's header may have defined them. */
#ifndef Block_copy
#define Block_copy(...) ((__typeof__(__VA_ARGS__))_Block_copy((const void *)(__VA_ARGS__)))
#endif
#ifndef Block_release
#define Block_release(...) _Block_release((const void *)(__VA_ARGS__))
#endif

#if ROBJC_DIALECT_GNUSTEP
#include "objc/blocks_runtime.h"
#endif

#endif
