/* Object, the minimal root class of the GNU runtimes. */
#ifndef ROBJC_OBJECT_H
#define ROBJC_OBJECT_H

#include "objc.h"

#if defined(__OBJC__) && !ROBJC_DIALECT_APPLE
OBJC_ROOT_CLASS
@interface Object {
    Class isa;
}
- (Class)class;
- (BOOL)isEqual:(id)other;
@end
#endif

#endif
