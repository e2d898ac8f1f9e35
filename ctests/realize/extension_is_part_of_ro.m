// An extension's property has an ivar and accessors and needs no rwe. A category's is only declared.
//@ needs: nonfragile
#include "Root.h"
#include "state.h"

DECLARE_RECORD(Extended);

@interface Extended : Root
@end

@interface Extended ()
@property long hidden;
@end

@implementation Extended
@end

@interface Categorized : Root
@end

@implementation Categorized
@end

@interface Categorized (Extra)
@property long declared;
@end

@implementation Categorized (Extra)
@dynamic declared;
@end

int main(void) {
    Extended *object = [Extended new];
    object.hidden = 5;
    Ivar ivar = class_getInstanceVariable([Extended class], "_hidden");
    CHECK_EQ(*(long *)((char *)object + ivar_getOffset(ivar)), 5);
    CHECK(class_getProperty([Extended class], "hidden"));
    CHECK(!(STATE(Extended) & HAS_RWE));

    CHECK(!class_getInstanceVariable([Categorized class], "_declared"));
    CHECK(!class_respondsToSelector([Categorized class], @selector(declared)));
#if !TEST_ABI_GNUSTEP1 // Its category records have no properties.
    CHECK(class_getProperty([Categorized class], "declared"));
#endif
    return 0;
}
