#include "Root.h"

extern int base_loads, plugin_loads;

@interface Base : Root
@end
