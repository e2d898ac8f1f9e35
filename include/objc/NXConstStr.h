/* The class of @"..." under GCC's ABI, unless -fconstant-string-class names another. */
#ifndef ROBJC_NXCONSTSTR_H
#define ROBJC_NXCONSTSTR_H

#include "Object.h"

#if defined(__OBJC__) && !ROBJC_DIALECT_APPLE
@interface NXConstantString : Object {
    char *c_string;
    unsigned int len;
}
- (const char *)cString;
- (unsigned int)length;
@end
#endif

#endif
