// Equal small integers are one object, so `@42 == @42`. On a Mac they are tagged pointers; Foundation shares only -1 to 12.

#import "Repair.h"

enum { Least = -1024, Count = 1024 + 65536 };
static void *shared[Count];
static Class numberClass;

// Foundation's factories for the other integer types all end in this one.
static id (*originalNumberWithInt)(id, SEL, int);
static id numberWithInt(id self, SEL _cmd, int value) {
    if (self != numberClass || value < Least || value >= Least + Count) return originalNumberWithInt(self, _cmd, value);
    void **slot = &shared[value - Least], *number = __atomic_load_n(slot, __ATOMIC_ACQUIRE);
    if (number) return number;
    id made = [originalNumberWithInt(self, _cmd, value) retain];
    if (__atomic_compare_exchange_n(slot, &number, (void *)made, false, __ATOMIC_ACQ_REL, __ATOMIC_ACQUIRE)) return made;
    [made release];
    return number;
}

REPAIR(small_numbers) {
    numberClass = objc_lookUpClass("NSNumber");
    originalNumberWithInt = replaceClassMethod("NSNumber", "numberWithInt:", numberWithInt);
}
