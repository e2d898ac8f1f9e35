// Blocks answer messages, retain the objects they capture, and can be the value or the owner of an association.
//@ needs: blocks
//@ position: pie no-pie
#include <objc/objc-arc.h>

#include "Tracked.h"

@protocol Copying
- (id)copy;
- (id)copyWithZone:(void *)zone;
@end

static char key;

static int answer(id self, SEL selector) { return ((int (^)(void))self)(); }

int main(void) {
    id captured = [Tracked new];
    __block id unretained = captured;
    id stack = ^{ return captured == unretained; }, global = ^{ return 5; };
    CHECK([stack retain] == stack && [global copy] == global);
    [stack release];
    [global release];
    CHECK_EQ([captured retainCount], 1);

    id heap = [stack copy];
    CHECK_EQ([captured retainCount], 2);
    CHECK([heap copyWithZone:NULL] == heap && objc_retain(heap) == heap);
    CHECK_EQ([heap retainCount], 3);
    objc_release(heap);
    void *pool = objc_autoreleasePoolPush();
    [heap autorelease];
    objc_autoreleasePoolPop(pool);
    CHECK_EQ([heap retainCount], 1);

    Class base = objc_lookUpClass("_NSBlock");
    CHECK_STR(object_getClassName(stack), "__NSStackBlock__");
    CHECK_STR(object_getClassName(heap), "__NSMallocBlock__");
    CHECK_STR(object_getClassName(global), "__NSGlobalBlock__");
    CHECK([stack isKindOfClass:base] && [heap isKindOfClass:base] && [global isKindOfClass:base]);
    SEL selector = sel_registerName("answer");
    CHECK(class_addMethod(base, selector, (IMP)answer, "i@:"));
    CHECK_EQ(((int (*)(id, SEL))class_getMethodImplementation(object_getClass(global), selector))(global, selector), 5);

    id attached = [Tracked new];
    objc_setAssociatedObject(heap, &key, attached, OBJC_ASSOCIATION_RETAIN);
    [attached release];
    [heap release];
    CHECK_EQ(deaths, 1);

    id owner = [Root new];
    objc_setAssociatedObject(owner, &key, stack, OBJC_ASSOCIATION_COPY_NONATOMIC);
    [captured release];
    CHECK(objc_getAssociatedObject(owner, &key) != stack);
    CHECK_EQ(answer(objc_getAssociatedObject(owner, &key), NULL), 1);
    CHECK_EQ(deaths, 1);
    objc_removeAssociatedObjects(owner);
    CHECK_EQ(deaths, 2);
    [owner release];
    return 0;
}
