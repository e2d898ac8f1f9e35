// A copy of a weak variable lives on its own: it outlasts the original, and is nil once its object begins to die.
//@ needs: clang nonfragile
#include <objc/objc-arc.h>

#include "Root.h"

static id original, late;

static id load(id *variable) {
    id object = objc_loadWeakRetained(variable);
    objc_release(object);
    return object;
}

@interface Watched : Root
@end

@implementation Watched
- (void)dealloc {
    objc_copyWeak(&late, &original);
    CHECK(load(&late) == nil);
    [super dealloc];
}
@end

int main(void) {
    id object = [Watched new], first, second, empty = nil, of_nil = object;
    objc_initWeak(&first, object);
    objc_copyWeak(&second, &first);
    objc_copyWeak(&original, &second);
    objc_copyWeak(&of_nil, &empty);
    objc_destroyWeak(&first);
    CHECK(load(&second) == object && load(&original) == object && load(&of_nil) == nil);

    objc_storeWeak(&second, (id)[Watched class]);
    objc_copyWeak(&first, &second);
    CHECK(load(&original) == object && load(&first) == (id)[Watched class]);

    [object release];
    CHECK(load(&original) == nil && load(&late) == nil && load(&first) == (id)[Watched class]);
    id *variables[] = {&first, &second, &original, &late};
    for (int i = 0; i < 4; i++) objc_destroyWeak(variables[i]);
    return 0;
}
