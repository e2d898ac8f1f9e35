#include <objc/runtime.h>

@protocol FromPlugin
@end

Protocol *plugin_protocol(void) { return @protocol(FromPlugin); }
