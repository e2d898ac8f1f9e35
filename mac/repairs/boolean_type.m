// The -objCType of @YES is `c`, by which Mac code tells a boolean from a number. Foundation's BOOL is unsigned, so `C`.

#import "Repair.h"

static const char *objCType(id self, SEL _cmd) {
    return "c";
}

REPAIR(boolean_type) {
    replaceInstanceMethod("NSBoolNumber", "objCType", objCType);
}
