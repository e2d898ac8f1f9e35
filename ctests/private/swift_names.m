// A class or protocol with a mangled Swift name is found by both spellings, and gives the readable one.
//@ abis: apple
#include <objc/objc-internal.h>
#include <stdint.h>

#include "Root.h"

__attribute__((objc_runtime_name("_TtP4Shop7Payable_")))
@protocol Payable
@end

__attribute__((objc_runtime_name("_TtC4Shop4Cart")))
@interface Cart : Root <Payable>
@end
@implementation Cart
@end

int main(void) {
    Class cart = objc_getClass("Shop.Cart");
    CHECK(cart == [Cart class] && cart == objc_getClass("_TtC4Shop4Cart"));
    CHECK_STR(class_getName(cart), "Shop.Cart");
    CHECK_STR(object_getClassName(cart), "Shop.Cart");
    CHECK(class_getName(cart) == class_getName(cart));
    CHECK(!objc_getClass("Cart") && !objc_getClass("Shop.Basket"));
    CHECK(!objc_allocateClassPair(Nil, "Shop.Cart", 0));

    CHECK(objc_getProtocol("Shop.Payable") == @protocol(Payable));
    CHECK_STR(protocol_getName(@protocol(Payable)), "Shop.Payable");

    Class malformed = objc_allocateClassPair(Nil, "_TtC4Shop9Cart", 0);
    CHECK_STR(class_getName(malformed), "_TtC4Shop9Cart");
    objc_disposeClassPair(malformed);

    CHECK(!_class_isSwift(cart));
    ((uintptr_t *)cart)[4] |= 2;
    CHECK(_class_isSwift(cart));
    CHECK(class_conformsToProtocol(cart, @protocol(Payable)));
    return 0;
}
