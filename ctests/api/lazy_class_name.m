// A class whose record has no name gets one from the hooks, newest first, when it is first asked for.
//@ abis: apple
//@ only: linux
#include "Root.h"
#include "state.h"

DECLARE_RECORD(Nameless);

@interface Nameless : Root
@end

@implementation Nameless
+ (long)number { return 7; }
@end

// No compiler but Swift's leaves the name out, so this takes it away before the image is mapped.
static void erase_name(void) {
    const char ***record = (const char ***)RECORD(Nameless);
    record[4][3] = NULL;
}
__attribute__((used, section(".preinit_array"))) static void (*const early)(void) = erase_name;

static objc_hook_lazyClassNamer before_naming, before_passing;
static int questions;

static const char *naming(Class cls) { return cls == RECORD(Nameless) ? "Late" : before_naming(cls); }

static const char *passing(Class cls) {
    questions++;
    return before_passing(cls);
}

int main(void) {
    objc_setHook_lazyClassNamer(naming, &before_naming);
    objc_setHook_lazyClassNamer(passing, &before_passing);
    CHECK_EQ([Nameless number], 7);
    CHECK_STR(class_getName([Root class]), "Root");
    CHECK_EQ(questions, 0);
    CHECK_STR(class_getName(RECORD(Nameless)), "Late");
    CHECK_STR(class_getName(RECORD(Nameless)), "Late");
    CHECK_EQ(questions, 1);
    return 0;
}
