// Under ARC a root class's `id isa` is cleared with the other ivars. The object's associations still die with it.
//@ abis: apple
//@ needs: arc
//> value freed
//> done
#include <objc/objc-internal.h>

#include "check.h"

@interface Value : NSObject
@end
@implementation Value
- (void)dealloc { puts("value freed"); }
@end

__attribute__((objc_root_class))
@interface Antique {
    id isa;
}
@end
@implementation Antique
@end

int main(void) {
    void *(*create)(Class, size_t) = (void *)class_createInstance;
    void (*associate)(void *, void *, id, objc_AssociationPolicy) = (void *)objc_setAssociatedObject;
    void (*dispose)(void *) = (void *)_objc_rootDealloc;
    Class (*find)(const char *) = objc_lookUpClass;
    void *object = create(find("Antique"), 0);
    associate(object, object, [Value new], OBJC_ASSOCIATION_RETAIN);
    dispose(object);
    puts("done");
    return 0;
}
