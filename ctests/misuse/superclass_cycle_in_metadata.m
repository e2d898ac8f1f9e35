// Two compiled classes that are each other's superclass end in a line that names one, not in a loop.
//@ abort: ^objc\[\d+\]: .*(Egg|Hen)
#include "Root.h"
#include "state.h"

DECLARE_RECORD(Egg);
DECLARE_RECORD(Hen);

@interface Egg : Root
@end

@implementation Egg
@end

@interface Hen : Egg
@end

@implementation Hen
@end

// This comes before a GNU image registers, and before Apple's ABI has reason to read the class.
__attribute__((constructor(102))) static void close_the_cycle(void) {
#if TEST_ABI_APPLE || TEST_ABI_GNUSTEP
    ((void **)record_of_Egg)[1] = record_of_Hen;
#else
    ((const char **)record_of_Egg)[1] = "Hen";
#endif
}

int main(void) {
    [Hen class];
    return 0;
}
