// Private questions about selectors, protocols and classes.
//@ abis: apple
#include <objc/objc-internal.h>
#include <stdint.h>

#include "Root.h"

@protocol Source
@optional
- (Root *)itemFor:(int (^)(signed char))test;
@end

@protocol Shelf <Source>
@end

@interface Listed : Root
@end
@implementation Listed
@end

static int occurrences(Class cls, Class *classes, size_t count) {
    int found = 0;
    while (count--) found += classes[count] == cls;
    return found;
}

int main(void) {
    CHECK(!sel_lookUpByName("neverSeen") && !sel_lookUpByName("neverSeen"));
    SEL registered = sel_registerName("neverSeen");
    CHECK(sel_lookUpByName("neverSeen") == registered);

    CHECK_STR(_protocol_getMethodTypeEncoding(@protocol(Shelf), @selector(itemFor:), NO, YES), "@\"Root\"24@0:8@?<i@?c>16");
    CHECK(!_protocol_getMethodTypeEncoding(@protocol(Shelf), @selector(itemFor:), YES, YES));

    CHECK(_class_isFutureClass(objc_getFutureClass("NotYet")));
    CHECK(!_class_isFutureClass(objc_getFutureClass("Listed")));

    unsigned count;
    Class *own = objc_copyClassesForImage(class_getImageName([Listed class]), &count);
    CHECK_EQ(occurrences([Listed class], own, count), 1);
    CHECK_EQ(occurrences([NSObject class], own, count), 0);
    free(own);

    Class all[1000] = {Nil};
    size_t total = _objc_getRealizedClassList_trylock(all, 2);
    CHECK_EQ(total, objc_getClassList(NULL, 0));
    CHECK(total < 1000 && all[1] && !all[2]);
    _objc_getRealizedClassList_trylock(all, 1000);
    CHECK_EQ(occurrences([Listed class], all, total), 1);

    CHECK(objc_retainedObject(all) == all && objc_unretainedObject(all) == all && objc_unretainedPointer(all) == all);
    return 0;
}
