// A category whose weakly linked class is missing is ignored, +load included.
//@[macos] link-flags: -Wl,-U,_OBJC_CLASS_$_Missing
//> +[Root(Present) load]
#include "Root.h"

#if TEST_ABI_APPLE
__attribute__((weak_import))
#else
// The GNU ABIs name a category's class with a string, and use this symbol only to pull it from an archive.
const long __objc_class_name_Missing = 0;
#endif
@interface Missing : Root
@end

@interface Missing (Orphan)
@end

@implementation Missing (Orphan)
+ (void)load { puts("+[Missing(Orphan) load]"); }
- (void)orphan {}
@end

@interface Root (Present)
@end

@implementation Root (Present)
+ (void)load { puts("+[Root(Present) load]"); }
@end

int main(void) {
    CHECK(objc_lookUpClass("Missing") == Nil);
    CHECK(!class_respondsToSelector([Root class], @selector(orphan)));
    return 0;
}
