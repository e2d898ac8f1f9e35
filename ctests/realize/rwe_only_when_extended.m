// Reading, messaging and swizzling a class give it no rwe. A category does, and so does each call that adds something.
#include "Root.h"
#include "dynamic.h"
#include "state.h"

#define CLASS(name) \
    DECLARE_RECORD(name); @interface name : Root @end @implementation name - (long)number { return 1; } @end

CLASS(Read)
CLASS(WithCategory)
CLASS(WithMethod)
CLASS(WithProperty)
CLASS(WithProtocol)
CLASS(WithVersion)

@interface WithCategory (Extra)
@end

@implementation WithCategory (Extra)
- (void)extra {}
@end

@protocol Marker
@end

NUMBER_METHOD(two, 2)

#define CHECK_MAKES_RWE(name, ...)     \
    [name class];                      \
    CHECK(!(STATE(name) & HAS_RWE));   \
    __VA_ARGS__;                       \
    CHECK(STATE(name) & HAS_RWE)

int main(void) {
    Class read = [Read class];
    id object = [Read new];
    CHECK_EQ([object number], 1);
    free(class_copyMethodList(read, NULL));
    free(class_copyPropertyList(read, NULL));
    free(class_copyProtocolList(read, NULL));
    CHECK_EQ(class_getVersion(read), 0);
    CHECK(!class_addMethod(read, @selector(number), (IMP)two, NUMBER_TYPES));
    method_setImplementation(class_getInstanceMethod(read, @selector(number)), (IMP)two);
    CHECK_EQ([object number], 2);
    CHECK(!(STATE(Read) & HAS_RWE));

    [WithCategory class];
    CHECK(STATE(WithCategory) & HAS_RWE);
    CHECK_MAKES_RWE(WithMethod, class_addMethod([WithMethod class], @selector(two), (IMP)two, NUMBER_TYPES));
    CHECK_MAKES_RWE(WithProperty, class_addProperty([WithProperty class], "added", NULL, 0));
    CHECK_MAKES_RWE(WithProtocol, class_addProtocol([WithProtocol class], @protocol(Marker)));
    CHECK_MAKES_RWE(WithVersion, class_setVersion([WithVersion class], 3));
    CHECK_EQ(class_getVersion([WithVersion class]), 3);
    return 0;
}
