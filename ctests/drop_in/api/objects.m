#include "subjects.h"

@interface Uninitialized : Base
@end

@implementation Uninitialized
@end

static void show_ivar_access(Varied *varied) {
    Ivar ivar = class_getInstanceVariable(CLASS(Varied), "object");
    object_setIvar(varied, ivar, varied);
    object_setIvar(nil, ivar, nil);
    object_setIvar(varied, NULL, nil);
    SHOW(varied->object == varied && object_getIvar(varied, ivar) == varied);
    SHOW(object_getIvar(nil, ivar) || object_getIvar(varied, NULL));

    const char *names[] = {"object", "typed", "function", "point", "numbers", "choice", "absent", NULL};
    for (unsigned i = 0; i < COUNT(names); i++) {
        void *value = (void *)1;
        SHOW_TEXT(ivar_getName(object_setInstanceVariable(varied, names[i], (void *)0x1234)));
        SHOW_TEXT(ivar_getName(object_getInstanceVariable(varied, names[i], &value)));
        SHOW(value);
        SHOW(object_getInstanceVariable(varied, names[i], NULL) != NULL);
    }
    void *value = (void *)1;
    SHOW(object_getInstanceVariable(nil, "object", &value) || object_setInstanceVariable(nil, "object", NULL));
    SHOW(value);
}

void show_objects(void) {
    const char *names[] = {"Object", "Base", "Varied", "Lone"};
    for (unsigned i = 0; i < COUNT(names); i++) {
        id object = class_createInstance(objc_getClass(names[i]), 5);
        char *extra = object_getIndexedIvars(object);
        printf("%s: extra bytes at %td\n", object_getClassName(object), extra - (char *)object);
        strcpy(extra, "tail");
        id copy = object_copy(object, 5);
        printf("copy %s %s\n", object_getClassName(copy), (char *)object_getIndexedIvars(copy));
        SHOW(object_dispose(copy) || object_dispose(object));
    }
    SHOW(class_createInstance(Nil, 0) || object_copy(nil, 0) || object_dispose(nil) || object_getIndexedIvars(nil));
    SHOW(class_createInstance(META(Base), 0) != nil);
    SHOW(object_copy((id)CLASS(Base), 0) != nil);
    SHOW(object_dispose((id)CLASS(Base)));
    SHOW_TEXT(object_getClassName(nil));
    SHOW_TEXT(object_getClassName((id)CLASS(Base)));
    SHOW_TEXT(object_getClassName((id)META(Base)));
    SHOW_TEXT(object_getClassName(@"constant"));
    SHOW_TEXT([@"constant" cString]);
    SHOW([@"constant" length]);

    Varied *varied = class_createInstance(CLASS(Varied), 0);
    show_ivar_access(varied);
    SHOW([varied number]);
    SHOW([varied last]);
    struct objc_super above = {varied, CLASS(Base)}, nobody = {nil, CLASS(Base)};
    SHOW(((int (*)(id, SEL))objc_msg_lookup_super(&above, @selector(number)))(varied, @selector(number)));
    SHOW(objc_msg_lookup_super(&nobody, @selector(number))(nil, @selector(number)));
    SHOW(objc_msg_lookup(nil, @selector(number))(nil, @selector(number)));
    SHOW_CLASS(object_setClass(varied, CLASS(Uninitialized)));
    SHOW_CLASS(object_setClass(nil, CLASS(Base)));
    SHOW([varied number]);
    object_dispose(varied);

    id lone = class_createInstance(CLASS(Lone), 0);
    SEL selectors[] = {@selector(both), @selector(number), @selector(extra)};
    for (unsigned i = 0; i < COUNT(selectors); i++) SHOW(ask(lone, selectors[i]) * 100 + ask(CLASS(Lone), selectors[i]));
    SHOW_CLASS([(id)CLASS(Lone) class]);
    object_dispose(lone);

    char *block = objc_realloc(strcpy(objc_malloc(4), "abc"), 4000);
    SHOW_TEXT(block);
    objc_free(block);
    block = objc_calloc(3, 100);
    SHOW(block[299]);
    objc_free(block);
    objc_free(objc_atomic_malloc(0));
    objc_free(NULL);
}
