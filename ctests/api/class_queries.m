// Names, superclasses and metaclasses, of classes that have not been used yet.
#include "Root.h"

@interface Parent : Root {
    long number;
}
@end

@implementation Parent
@end

@interface Child : Parent
@end

@implementation Child
@end

int main(void) {
    Class child = objc_lookUpClass("Child"), meta = objc_getMetaClass("Child");
    CHECK_STR(class_getName(child), "Child");
    CHECK_STR(class_getName(meta), "Child");
    CHECK(object_getClass((id)child) == meta && class_isMetaClass(meta) && !class_isMetaClass(child));
    CHECK(class_getSuperclass(child) == objc_getRequiredClass("Parent"));
    CHECK(class_getSuperclass(meta) == objc_getMetaClass("Parent"));
    CHECK_EQ(class_getInstanceSize(child), class_getInstanceSize(objc_getClass("Root")) + sizeof(long));

    Class root = child;
    while (class_getSuperclass(root)) root = class_getSuperclass(root);
    Class root_meta = object_getClass((id)root);
    CHECK(object_getClass((id)meta) == root_meta && object_getClass((id)root_meta) == root_meta);
    CHECK(class_getSuperclass(root_meta) == root);

    CHECK(object_isClass((id)child) && object_isClass((id)meta) && !object_isClass([Child new]));
    CHECK_STR(object_getClassName([Child new]), "Child");
    CHECK(objc_getClass("Nowhere") == Nil && objc_lookUpClass("Nowhere") == Nil);
    return 0;
}
