// An owner with a plain isa and its own counting is sent _noteAssociatedObjects for its first association only.
#include "Root.h"

static long notes;

__attribute__((objc_root_class))
@interface SelfCounted {
    Class isa;
}
@end

@implementation SelfCounted
+ (void)initialize {}
+ (id)make {
    Class *plain = malloc(sizeof(Class));
    *plain = self;
    return (id)plain;
}
- (id)retain { return self; }
- (oneway void)release {}
- (void)_noteAssociatedObjects { notes++; }
@end

int main(void) {
    id owner = [SelfCounted make], value = [Root new];
    objc_setAssociatedObject(owner, "first", nil, OBJC_ASSOCIATION_ASSIGN);
    CHECK_EQ(notes, 0);
    objc_setAssociatedObject(owner, "first", value, OBJC_ASSOCIATION_ASSIGN);
    CHECK_EQ(notes, 1);
    objc_setAssociatedObject(owner, "second", value, OBJC_ASSOCIATION_ASSIGN);
    CHECK_EQ(notes, 1);
    objc_setAssociatedObject([SelfCounted make], "first", value, OBJC_ASSOCIATION_ASSIGN);
    CHECK_EQ(notes, 2);
    return 0;
}
