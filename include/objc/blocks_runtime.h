/* GNUstep's name for <Block.h>, with the functions that describe a block. */
#ifndef ROBJC_BLOCKS_RUNTIME_H
#define ROBJC_BLOCKS_RUNTIME_H

#include <stdbool.h>
#include <stddef.h>

#include "../Block.h"

ROBJC_BEGIN_C99
#include <objc/generated/blocks_runtime.h>
ROBJC_END_C99

#endif
