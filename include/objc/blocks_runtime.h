/* GNUstep's name for <Block.h>, with the functions that describe a block. */
#ifndef ROBJC_BLOCKS_RUNTIME_H
#define ROBJC_BLOCKS_RUNTIME_H

#include <stdbool.h>
#include <stddef.h>

#include <Block.h>

#include <objc/generated/blocks_runtime.h>

#endif
