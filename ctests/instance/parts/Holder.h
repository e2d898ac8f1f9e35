#include "Root.h"

@interface Holder : Root
@end
