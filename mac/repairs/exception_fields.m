// An exception's name and reason are what it was made with. Foundation puts words of its own in the place of nil.

#import "Repair.h"

static NSString *name(id self, SEL _cmd) { return IVAR(id, self, _e_name); }
static NSString *reason(id self, SEL _cmd) { return IVAR(id, self, _e_reason); }

REPAIR(exception_fields) {
    replaceInstanceMethod("NSException", "name", name);
    replaceInstanceMethod("NSException", "reason", reason);
}
