// An answer that the runtime has given before, and may remember, changes with the class or protocol that it is about.
#include "dynamic.h"

NUMBER_METHOD(one, 1)
NUMBER_METHOD(two, 2)

static Protocol *make_protocol(const char *name, Protocol *adopted) {
    Protocol *made = objc_allocateProtocol(name);
    if (adopted) {
        CHECK(!protocol_conformsToProtocol(made, adopted));
        protocol_addProtocol(made, adopted);
        CHECK(protocol_conformsToProtocol(made, adopted));
    }
    objc_registerProtocol(made);
    return made;
}

int main(void) {
    Class root = objc_getClass("NSObject");
    SEL number = sel_registerName("number");
    Protocol *inner = make_protocol("Inner", NULL), *outer = make_protocol("Outer", inner);

    /* Each round's classes are likely to get the addresses of the last round's. */
    for (int round = 0; round < 3; round++) {
        Class parent = objc_allocateClassPair(root, "Parent", 0);
        CHECK(!class_getInstanceVariable(parent, "field"));
        CHECK(class_addIvar(parent, "field", 8, 3, round ? "q" : "d"));
        objc_registerClassPair(parent);
        Class child = make_class(parent, "Child");
        CHECK_STR(ivar_getTypeEncoding(class_getInstanceVariable(child, "field")), round ? "q" : "d");

        CHECK(!class_getInstanceMethod(child, number));
        class_addMethod(parent, number, (IMP)one, NUMBER_TYPES);
        CHECK(method_getImplementation(class_getInstanceMethod(child, number)) == (IMP)one);
        class_addMethod(child, number, (IMP)two, NUMBER_TYPES);
        CHECK(method_getImplementation(class_getInstanceMethod(child, number)) == (IMP)two);

        CHECK(!class_conformsToProtocol(parent, inner) && !class_conformsToProtocol(child, inner));
        class_addProtocol(parent, outer);
        CHECK(class_conformsToProtocol(parent, inner) && !class_conformsToProtocol(child, inner));
        class_addProtocol(child, inner);
        CHECK(class_conformsToProtocol(child, inner) && !class_conformsToProtocol(child, outer));

        CHECK(!class_getProperty(child, "size"));
        class_addProperty(parent, "size", &(objc_property_attribute_t){"T", "q"}, 1);
        CHECK_STR(property_getAttributes(class_getProperty(child, "size")), "Tq");

        CHECK_EQ(class_getVersion(child), 0);
        class_setVersion(child, -round - 1);
        CHECK_EQ(class_getVersion(child), -round - 1);

        objc_disposeClassPair(child);
        objc_disposeClassPair(parent);
    }
    return 0;
}
