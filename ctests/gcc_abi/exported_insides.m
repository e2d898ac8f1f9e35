// Programs reach into GCC's library with declarations of their own: to build a class by hand, and to look methods up.
//@ abis: gcc
//@ runtime: shared drop-in
//@ abort: ^objc\[\d+\]: gave up after 3 tries$
#include <objc/runtime.h>

#include "check.h"

struct methods { struct methods *next; int count; struct { const char *name, *types; void *imp; } items[1]; };
struct record { struct record *isa; const char *superclass, *name; long version, info, size; void *rest[7]; };

BOOL __objc_init_class(struct record *), __objc_responds_to(id, SEL), sel_is_mapped(SEL);
void __objc_resolve_class_links(void), class_add_method_list(Class, struct methods *);
void __objc_update_dispatch_table_for_class(Class), _objc_abort(const char *, ...);
Method search_for_method_in_list(struct methods *, SEL);
void *get_imp(Class, SEL), *method_get_imp(Method);
SEL sel_get_any_uid(const char *);

static int one(void) { return 1; }
static int two(void) { return 2; }

int main(void) {
    static struct record meta = {NULL, "Object", "Handmade", 0, 2}, record = {&meta, "Object", "Handmade", 7, 1, 16};
    static struct methods methods = {NULL, 1, {{"number", "i16@0:8", one}}};
    CHECK(__objc_init_class(&record) && !__objc_init_class(&record));
    __objc_resolve_class_links();
    Class cls = objc_getClass("Handmade");
    CHECK(cls == (Class)&record && class_getVersion(cls) == 7 && class_getSuperclass(cls) == objc_getClass("Object"));

    id object = class_createInstance(cls, 0);
    CHECK(!sel_get_any_uid("number") && !__objc_responds_to(object, sel_registerName("number")));
    class_add_method_list(cls, &methods);
    SEL number = sel_get_any_uid("number");
    CHECK(sel_is_mapped(number) && __objc_responds_to(object, number) && get_imp(cls, number) == one);
    CHECK(method_get_imp(search_for_method_in_list(&methods, number)) == one);

    methods.items[0].imp = two;
    __objc_update_dispatch_table_for_class(cls);
    CHECK(get_imp(cls, number) == two);
    object_dispose(object);
    _objc_abort("gave up after %d tries\n", 3);
    return 0;
}
