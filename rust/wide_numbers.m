// A number made from a 64-bit integer has that type, so -getValue: fills all eight bytes. Foundation makes a small one
// an `int`. robjc-mac does without this, since there equal integers of all types are one object.

#import "Repair.h"

static Class numberClass, wideClass;

// Foundation's factories for `long` and NSInteger end in this one.
static id (*original)(id, SEL, long long);
static id numberWithLongLong(id self, SEL _cmd, long long integer) {
    if (self != numberClass) return original(self, _cmd, integer);
    id number = NSAllocateObject(wideClass, 0, NULL);
    IVAR(long long, number, value) = integer;
    return [number autorelease];
}

REPAIR(wide_numbers) {
    numberClass = objc_lookUpClass("NSNumber");
    wideClass = objc_lookUpClass("NSLongLongNumber");
    if (wideClass) original = replaceClassMethod("NSNumber", "numberWithLongLong:", numberWithLongLong);
}
