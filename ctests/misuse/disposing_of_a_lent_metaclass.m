// A class stays while its metaclass has a subclass, which it gets if it was lent to another class.
//@ stderr: class 'Lender' still has subclasses, including 'Late'
#include "Root.h"
#include "dynamic.h"

int main(void) {
    Class borrower = make_class([Root class], "Borrower"), lender = make_class(borrower, "Lender");
    Class own = object_setClass((id)borrower, object_getClass((id)lender));
    Class late = make_class(borrower, "Late");
    object_setClass((id)borrower, own);
    objc_disposeClassPair(lender);
    CHECK(objc_getClass("Lender") == lender);
    CHECK([late class] == late);
    return 0;
}
