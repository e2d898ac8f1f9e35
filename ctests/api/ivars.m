// Ivars are found through inheritance, listed in order by their own class, and read and written by name.
#include "Root.h"

@interface Parent : Root {
@public
    char letter;
    double real;
    id object;
}
@end

@implementation Parent
@end

@interface Child : Parent
@end

@implementation Child
@end

int main(void) {
    Child *child = [Child new];
    unsigned count;
    CHECK(class_copyIvarList([Child class], &count) == NULL && count == 0);
    Ivar *ivars = class_copyIvarList([Parent class], &count);
    CHECK(count == 3 && ivars[3] == NULL);
    CHECK_STR(ivar_getName(ivars[0]), "letter");
    CHECK_STR(ivar_getTypeEncoding(ivars[1]), "d");
    CHECK_EQ(ivar_getOffset(ivars[1]), (char *)&child->real - (char *)child);
    CHECK(class_getInstanceVariable([Child class], "object") == ivars[2]);
    CHECK(class_getInstanceVariable([Child class], "missing") == NULL);

    id value = [Root new];
    object_setIvar(child, ivars[2], value);
    CHECK(child->object == value && object_getIvar(child, ivars[2]) == value);
    void *read;
    CHECK(object_setInstanceVariable(child, "object", child) == ivars[2]);
    CHECK(object_getInstanceVariable(child, "object", &read) == ivars[2] && read == child);
    free(ivars);
    return 0;
}
