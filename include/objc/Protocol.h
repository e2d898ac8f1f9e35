/* The class of protocols. Use the protocol_* functions on its instances. */
#ifndef ROBJC_PROTOCOL_H
#define ROBJC_PROTOCOL_H

#include "runtime.h"

#if defined(__OBJC__) && ROBJC_DIALECT_APPLE
#include "NSObject.h"

@interface Protocol : NSObject
@end

#elif defined(__OBJC__)
#include "Object.h"

@interface Protocol : Object {
#if ROBJC_DIALECT_GCC
@private
    char *protocol_name;
    struct objc_protocol_list *protocol_list;
    struct objc_method_description_list *instance_methods;
    struct objc_method_description_list *class_methods;
#endif
}
@end
#endif

#endif
