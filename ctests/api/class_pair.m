// A class is built with ivars and methods, takes its name at registration, and frees the name when disposed of.
#include "Root.h"
#include "dynamic.h"

NUMBER_METHOD(seven, 7)

int main(void) {
    for (int round = 0; round < 2; round++) {
        char name[] = "Made";
        Class made = objc_allocateClassPair([Root class], name, 0);
        name[0] = '?';
        CHECK(class_addIvar(made, "letter", 1, 0, "c"));
        CHECK(class_addIvar(made, "real", sizeof(double), 3, "d"));
        CHECK(!class_addIvar(made, "real", sizeof(double), 3, "d"));
        CHECK(!class_addIvar(object_getClass((id)made), "shared", 1, 0, "c"));
        CHECK(class_addMethod(made, @selector(number), (IMP)seven, NUMBER_TYPES));
        CHECK(class_getSuperclass(made) == [Root class]);
        CHECK(objc_getClass("Made") == Nil);
        objc_registerClassPair(made);

        CHECK(objc_getClass("Made") == made);
        CHECK(!class_addIvar(made, "late", 1, 0, "c"));
        size_t inherited = class_getInstanceSize([Root class]);
        CHECK_EQ(ivar_getOffset(class_getInstanceVariable(made, "letter")), inherited);
        CHECK_EQ(ivar_getOffset(class_getInstanceVariable(made, "real")), inherited + 8);
        CHECK_EQ(class_getInstanceSize(made), inherited + 16);

        id object = [made new];
        CHECK([object isKindOfClass:[Root class]]);
        CHECK_EQ(send_number(object, @selector(number)), 7);
        [object release];
        objc_disposeClassPair(made);
        CHECK(objc_getClass("Made") == Nil);
    }
    return 0;
}
