/* Two classes, looked up in turn through one buffer. */
#include <objc/objc-abi.h>

#include "Root.h"

@interface First : Root
@end
@implementation First
@end

@interface Other : Root
@end
@implementation Other
@end

static void checkReused(char *name) {
    strcpy(name, "First");
    for (int round = 0; round < 2; round++) CHECK((Class)objc_get_class(name) == [First class]);
    strcpy(name, "Other");
    CHECK((Class)objc_get_class(name) == [Other class]);
}
