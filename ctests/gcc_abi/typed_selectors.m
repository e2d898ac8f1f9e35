// A selector's types are known from methods, sends and protocols, even those of classes that were never used.
//@ abis: gcc gcc-clang
//@ runtime: shared drop-in
#include <objc/Object.h>
#include <objc/runtime.h>

#include "check.h"

@protocol Remote
- (float)onlyInProtocol;
@end

@interface Unused : Object
@end

@implementation Unused
- (double)onlyDefined:(int)value { return 0; }
- (int)disputed { return 0; }
@end

@interface AlsoUnused : Object
@end

@implementation AlsoUnused
+ (double)disputed { return 0; }
@end

@interface Object (Declared)
- (short)onlySent;
@end

short send_it(id receiver) { return [receiver onlySent]; }

static const char *types_of(const char *name) { return sel_getTypeEncoding(sel_getTypedSelector(name)); }

int main(void) {
    CHECK_STR(types_of("onlyDefined:"), "d20@0:8i16");
    CHECK_STR(types_of("onlySent"), "s16@0:8");
    CHECK_STR(protocol_getName(@protocol(Remote)), "Remote");
    CHECK_STR(types_of("onlyInProtocol"), "f16@0:8");
    CHECK(!sel_getTypedSelector("disputed") && !sel_getTypedSelector("unheardOf"));
    CHECK(sel_isEqual(sel_getTypedSelector("onlyDefined:"), @selector(onlyDefined:)));

    unsigned count, typed = 0;
    SEL *list = sel_copyTypedSelectorList("disputed", &count);
    for (unsigned i = 0; i < count; i++) typed += sel_getTypeEncoding(list[i]) != NULL;
    CHECK(typed == 2 && !list[count]);
    free(list);

    SEL made = sel_registerTypedName("made:", "v24@0:8r*16");
    CHECK(made == sel_registerTypedName("made:", "v@:*") && made == sel_getTypedSelector("made:"));
    CHECK(!sel_getTypeEncoding(sel_registerName("made:")));
    sel_registerTypedName("made:", "v@:i");
    CHECK(!sel_getTypedSelector("made:"));
    return 0;
}
