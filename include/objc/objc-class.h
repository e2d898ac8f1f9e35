/* An older name for these two headers. */
#ifndef ROBJC_OBJC_CLASS_H
#define ROBJC_OBJC_CLASS_H

#include "message.h"
#include "runtime.h"

#endif
