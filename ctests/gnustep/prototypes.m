// One object can get methods of its own, which its clones inherit and which go with the last of them.
//@ abis: gnustep
#include "Root.h"

static int deaths;

@interface Thing : Root
@end
@implementation Thing
- (int)value { return 1; }
- (void)dealloc {
    deaths++;
    [super dealloc];
}
@end

@interface Root (Added)
- (int)extra;
@end

static int two(id self, SEL command) { return 2; }
static int three(id self, SEL command) { return 3; }

int main(void) {
    int classes = objc_getClassList(NULL, 0);
    Thing *plain = [Thing new], *special = [Thing new];
    CHECK(object_addMethod_np(special, @selector(value), (IMP)two, "i@:"));
    CHECK(!object_addMethod_np(special, @selector(value), (IMP)three, "i@:"));
    CHECK([special value] == 2 && [plain value] == 1 && [special isKindOfClass:[Thing class]]);

    Thing *clone = object_clone_np(special);
    CHECK(object_getPrototype_np(clone) == special && object_getPrototype_np(special) == nil);
    CHECK(object_addMethod_np(special, @selector(extra), (IMP)three, "i@:"));
    CHECK([clone value] == 2 && [clone extra] == 3);
    CHECK(object_replaceMethod_np(clone, @selector(value), (IMP)three, "i@:") == NULL);
    CHECK([clone value] == 3 && [special value] == 2);
    CHECK(object_replaceMethod_np(special, @selector(extra), (IMP)two, "i@:") == (IMP)three);

    [special release];
    CHECK(deaths == 0 && [clone extra] == 2);
    [clone release];
    CHECK_EQ(deaths, 2);
    [plain release];
    CHECK_EQ(objc_getClassList(NULL, 0), classes);

    CHECK(object_addMethod_np([Thing class], @selector(extra), (IMP)two, "i@:"));
    CHECK_EQ([(id)[Thing class] extra], 2);
    return 0;
}
