#include "subjects.h"

static int thirty(id self, SEL _cmd) { return 30; }
static int forty(id self, SEL _cmd) { return 40; }
static int call(IMP imp) { return imp ? ((int (*)(id, SEL))imp)(nil, NULL) : -1; }

/* GCC's runtime shows a superclass's new function to a subclass that is in use only after a method is added. */
static void refresh_subclasses(void) {
    static int count;
    char name[20];
    sprintf(name, "refresh%d", count++);
    class_addMethod(CLASS(Base), sel_registerName(name), (IMP)thirty, "i@:");
    class_addMethod(META(Base), sel_registerName(name), (IMP)thirty, "i@:");
}

static void show_answers(SEL selector) {
    refresh_subclasses();
    const char *names[] = {"Base", "Varied", "Bare", "Lone"};
    printf("%s:", sel_getName(selector));
    for (unsigned i = 0; i < COUNT(names); i++) {
        Class class = objc_getClass(names[i]);
        id object = class_createInstance(class, 0);
        printf(" -%d", class_respondsToSelector(class, selector) ? ask(object, selector) : 0);
        printf(" +%d", class_respondsToSelector(object_getClass((id)class), selector) ? ask(class, selector) : 0);
        object_dispose(object);
    }
    putchar('\n');
}

static void show_added_methods(void) {
    Class varied = CLASS(Varied);
    SEL added = @selector(added);
    SHOW(class_addMethod(varied, added, NULL, "i@:"));
    SHOW(class_addMethod(varied, added, (IMP)thirty, NULL));
    SHOW(class_addMethod(varied, added, (IMP)thirty, ""));
    SHOW(class_addMethod(varied, NULL, (IMP)thirty, "i@:") || class_addMethod(Nil, added, (IMP)thirty, "i@:"));
    SHOW(class_addMethod(varied, added, (IMP)thirty, "i@:"));
    SHOW(class_addMethod(varied, added, (IMP)forty, "i@:"));
    SHOW(class_addMethod(CLASS(Lone), added, (IMP)forty, "i16@0:8"));
    SHOW(class_addMethod(META(Lone), @selector(extra), (IMP)forty, "i@:"));
    show_answers(added);
    show_method(class_getInstanceMethod(varied, added));
    SHOW_TEXT(sel_getTypeEncoding(method_getName(class_getInstanceMethod(varied, added))));

    SHOW(call(class_replaceMethod(varied, added, (IMP)forty, "d@:")));
    SHOW(call(class_replaceMethod(varied, added, NULL, "i@:")));
    SHOW(call(class_replaceMethod(varied, added, (IMP)thirty, NULL)));
    show_answers(added);
    SHOW(call(class_replaceMethod(varied, @selector(replaced), (IMP)thirty, "")));
    show_answers(@selector(replaced));
    SHOW(call(class_replaceMethod(varied, @selector(replaced), (IMP)forty, "i@:")));
    show_answers(@selector(replaced));
    SHOW(call(class_replaceMethod(CLASS(Bare), @selector(inherited), (IMP)thirty, "i@:")));
    show_answers(@selector(inherited));
    SHOW(call(class_replaceMethod(META(Lone), @selector(extra), (IMP)thirty, "i@:")));
    show_answers(@selector(extra));
}

static void show_swizzles(void) {
    Method number = class_getInstanceMethod(CLASS(Base), @selector(number));
    Method class_number = class_getClassMethod(CLASS(Bare), @selector(classNumber));
    SHOW(call(method_setImplementation(number, NULL)) + call(method_setImplementation(NULL, (IMP)forty)));
    SHOW(call(method_setImplementation(number, (IMP)forty)));
    SHOW(call(method_setImplementation(class_getInstanceMethod(CLASS(Lone), @selector(number)), (IMP)thirty)));
    show_answers(@selector(number));
    method_exchangeImplementations(number, class_number);
    method_exchangeImplementations(number, number);
    method_exchangeImplementations(number, NULL);
    show_answers(@selector(number));
    show_answers(@selector(classNumber));
}

static void show_made_class(Class superclass, const char *name) {
    Class class = objc_allocateClassPair(superclass, name, 16), meta = object_getClass((id)class);
    printf("made %s, size %zu, known %d\n", spell(class), class_getInstanceSize(class), objc_lookUpClass(name) != Nil);
    SHOW_CLASS(class_getSuperclass(class));
    SHOW_CLASS(objc_allocateClassPair(class, "Premature", 0));
    SHOW(class_addIvar(class, "isa", sizeof(Class), 3, "#"));
    SHOW(class_addIvar(class, "letter", 1, 0, "c"));
    SHOW(class_addIvar(class, "aligned", 16, 4, "D"));
    SHOW(class_addIvar(class, "aligned", 4, 2, "i"));
    SHOW(class_addIvar(class, "odd", 3, 0, ""));
    SHOW(class_addIvar(class, "empty", 0, 0, "c"));
    SHOW(class_addIvar(class, "untyped", 1, 0, NULL));
    SHOW(class_addIvar(class, "", 1, 0, "c") || class_addIvar(class, NULL, 1, 0, "c"));
    SHOW(class_addMethod(class, @selector(made), (IMP)thirty, "i@:"));
    SHOW(class_addMethod(class, @selector(made), (IMP)forty, "i@:"));
    SHOW(class_addMethod(meta, @selector(classMade), (IMP)forty, "i@:"));
    SHOW(class_addProtocol(class, @protocol(Remote)));
    class_setIvarLayout(class, "\1");
    class_setVersion(class, 3);
    objc_registerClassPair(class);
    objc_registerClassPair(class);
    SHOW(class_addIvar(class, "late", 1, 0, "c"));
    SHOW_CLASS(objc_allocateClassPair(superclass, name, 0));
    show_class(class);
    show_class(meta);
    SHOW_TEXT(sel_getTypeEncoding(method_getName(class_getInstanceMethod(class, @selector(made)))));

    objc_disposeClassPair(class);
    SHOW(objc_lookUpClass(name) == class);
    id object = class_createInstance(class, 0);
    SHOW((char *)object_getIndexedIvars(object) - (char *)object);
    SHOW(ask(object, @selector(made)) + ask(class, @selector(classMade)));
    SHOW(class_respondsToSelector(meta, @selector(made)));
    object_dispose(object);
}

static void show_unfinished_classes(void) {
    Class abandoned = objc_allocateClassPair(CLASS(Base), "Twice", 0);
    class_addIvar(abandoned, "own", 1, 0, "c");
    objc_disposeClassPair(abandoned);
    Class first = objc_allocateClassPair(CLASS(Base), "Twice", 0), second = objc_allocateClassPair(Nil, "Twice", 0);
    objc_registerClassPair(first);
    objc_registerClassPair(second);
    SHOW(objc_lookUpClass("Twice") == first);
    objc_disposeClassPair(second);
    SHOW_CLASS(objc_allocateClassPair(CLASS(Base), NULL, 0));
    objc_registerClassPair(Nil);
    objc_registerClassPair(CLASS(Base));
    objc_disposeClassPair(Nil);
    objc_disposeClassPair(CLASS(Bare));

    Class hollow = objc_allocateClassPair(Nil, "Hollow", 0);
    objc_registerClassPair(hollow);
    show_class(hollow);
}

void show_changes(void) {
    show_added_methods();
    show_swizzles();
    show_made_class(CLASS(Base), "Made");
    show_made_class(CLASS(Made), "MadeChild");
    show_made_class(Nil, "NSObject");
    show_unfinished_classes();
}
