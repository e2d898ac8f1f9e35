#include <objc/runtime.h>

SEL plugin_selector(void) { return @selector(onlyInThePlugin:); }
