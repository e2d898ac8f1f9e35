#include "subjects.h"

void show_method(Method method) {
    unsigned count = method_getNumberOfArguments(method);
    struct objc_method_description *description = method_getDescription(method);
    printf("  method %s %s, described as %s, %u arguments, function %d:", sel_getName(method_getName(method)),
           text(method_getTypeEncoding(method)), description ? description->types : "nothing", count,
           method_getImplementation(method) != NULL);
    for (int index = -1; index <= (int)count; index++) {
        char *copy = index < 0 ? method_copyReturnType(method) : method_copyArgumentType(method, index);
        char buffer[] = "######";
        if (index < 0) method_getReturnType(method, buffer, 4);
        else method_getArgumentType(method, index, buffer, 4);
        for (int i = 0; i < 6; i++) buffer[i] = buffer[i] ?: '_';
        printf(" %s|%s", text(copy), buffer);
        free(copy);
    }
    putchar('\n');
}

static void show_ivar(Ivar ivar) {
    printf("  ivar %s %s at %td\n", text(ivar_getName(ivar)), text(ivar_getTypeEncoding(ivar)), ivar_getOffset(ivar));
}

void show_class(Class class) {
    printf("class %s", spell(class));
    printf(" under %s", spell(class_getSuperclass(class)));
    printf(", instance of %s, version %d\n", spell(object_getClass((id)class)), class_getVersion(class));
    unsigned count = 99;
    // A metaclass's size and ivars describe the runtime's private record.
    if (!class_isMetaClass(class)) {
        Ivar *ivars = class_copyIvarList(class, &count);
        printf("  size %zu, %u ivars\n", class_getInstanceSize(class), count);
        for (Ivar *ivar = ivars; ivars && *ivar; ivar++) {
            show_ivar(*ivar);
            if (ivar_getName(*ivar)) CHECK(class_getInstanceVariable(class, ivar_getName(*ivar)) == *ivar);
        }
        free(ivars);
    }
    Method *methods = class_copyMethodList(class, &count);
    printf("  %u methods\n", count);
    for (Method *method = methods; methods && *method; method++) show_method(*method);
    free(methods);
    Protocol **protocols = class_copyProtocolList(class, &count);
    printf("  %u protocols:", count);
    for (Protocol **protocol = protocols; protocols && *protocol; protocol++) printf(" %s", protocol_getName(*protocol));
    free(protocols);
    Property *properties = class_copyPropertyList(class, &count);
    printf("\n  %u properties %d %d, layouts %s %s\n", count, properties != NULL, class_getProperty(class, "last") != NULL,
           text(class_getIvarLayout(class)), text(class_getWeakIvarLayout(class)));
}

static void show_lookups(Class class) {
    const char *names[] = {"number", "inherited", "classNumber", "extra", "classExtra", "both", "class", "isEqual:", "absent"};
    for (unsigned i = 0; i < COUNT(names); i++) {
        SEL selector = sel_registerName(names[i]);
        Method method = class_getInstanceMethod(class, selector);
        Method of_class = class_isMetaClass(class) ? NULL : class_getClassMethod(class, selector);
        BOOL responds = class_respondsToSelector(class, selector);
        IMP imp = class_getMethodImplementation(class, selector);
        printf("%s %s: %d %d %d %d %d %d\n", spell(class), names[i], method != NULL, of_class != NULL, method == of_class,
               responds, imp != NULL, imp == method_getImplementation(method));
    }
}

static Class provide(const char *name) {
    printf("asked for %s\n", name);
    return strcmp(name, "Provided") ? Nil : objc_lookUpClass("Bare");
}

static void show_names(void) {
    SHOW(objc_setGetUnknownClassHandler(provide) == NULL);
    const char *names[] = {"Base", "Provided", "Unknown", "", NULL};
    for (unsigned i = 0; i < COUNT(names); i++) {
        SHOW_CLASS(objc_getClass(names[i]));
        SHOW_CLASS(objc_lookUpClass(names[i]));
        SHOW_CLASS(objc_getMetaClass(names[i]));
    }
    SHOW_CLASS(objc_getRequiredClass("Provided"));
    SHOW_CLASS(objc_allocateClassPair(CLASS(Base), "Provided", 0));
    SHOW(objc_setGetUnknownClassHandler(NULL) == provide);
    SHOW(objc_getClass("NSObject") || objc_lookUpClass("NSObject") || objc_getMetaClass("NSConstantString"));
}

static int by_name(const void *a, const void *b) { return strcmp(class_getName(*(Class *)a), class_getName(*(Class *)b)); }

static void show_class_list(void) {
    Class classes[100];
    SHOW(objc_getClassList(NULL, 0));
    SHOW(objc_getClassList(classes, 0));
    SHOW(objc_getClassList(classes, 2));
    int count = objc_getClassList(classes, COUNT(classes));
    qsort(classes, count, sizeof *classes, by_name);
    for (int i = 0; i < count; i++) printf("%s ", class_getName(classes[i]));
    putchar('\n');
}

static void show_resolvers(void) {
    Class lazy = CLASS(Lazy);
    SHOW(class_getInstanceMethod(lazy, @selector(isEqual:)) != NULL);
    // GCC's runtime finds what a resolver added only once the class's instance side has been used.
    SHOW(class_respondsToSelector(lazy, @selector(isEqual:)));
    SHOW(class_getInstanceMethod(lazy, @selector(lazyOne)) != NULL);
    SHOW(class_getClassMethod(lazy, @selector(lazyOne)) != NULL);
    SHOW(class_respondsToSelector(lazy, @selector(lazyTwo)));
    SHOW(class_respondsToSelector(META(Lazy), @selector(lazyTwo)));
    SHOW(class_getMethodImplementation(lazy, @selector(lazyTwo)) != NULL);
    SHOW(class_respondsToSelector(lazy, @selector(lazyTwo)));
    SHOW(ask(lazy, @selector(lazyThree)));
    for (int round = 0; round < 2; round++) {
        SHOW(class_getInstanceMethod(lazy, @selector(absent)) != NULL);
        SHOW(class_getClassMethod(lazy, @selector(absent)) != NULL);
        SHOW(class_getMethodImplementation(lazy, @selector(absent)) != NULL);
    }
}

void show_classes(void) {
    const char *names[] = {"Object", "Protocol", "NXConstantString", "Base", "Varied", "Bare", "Lone", NULL};
    for (unsigned i = 0; i < COUNT(names); i++) {
        Class sides[] = {objc_getClass(names[i]), objc_getMetaClass(names[i])};
        for (int side = 0; side < 2; side++) show_class(sides[side]);
        for (int side = 0; side < 2; side++) show_lookups(sides[side]);
    }
    show_method(NULL);
    show_ivar(NULL);
    show_ivar(class_getInstanceVariable(CLASS(Bare), "isa"));
    SHOW(class_getInstanceVariable(CLASS(Bare), "absent") || class_getInstanceVariable(CLASS(Bare), NULL));
    SHOW(class_getClassVariable(CLASS(Bare), "object") || class_getClassVariable(Nil, "isa"));
    SHOW_TEXT(ivar_getName(class_getClassVariable(CLASS(Bare), "isa")));
    SHOW(class_getInstanceMethod(CLASS(Base), NULL) || class_getClassMethod(CLASS(Base), NULL));
    SHOW(class_getMethodImplementation(CLASS(Base), NULL) || class_respondsToSelector(CLASS(Base), NULL));
    SHOW(property_getName(NULL) || property_getAttributes(NULL));
    class_setVersion(CLASS(Varied), -7);
    class_setVersion(Nil, 1);
    SHOW(class_getVersion(CLASS(Varied)) * 100 + class_getVersion(CLASS(Bare)) * 10 + class_getVersion(META(Varied)));
    class_setIvarLayout(CLASS(Base), "\1");
    class_setWeakIvarLayout(CLASS(Base), "\1");
    class_ivar_set_gcinvisible(CLASS(Base), "object", NO);
    SHOW(class_getIvarLayout(CLASS(Base)) || class_getWeakIvarLayout(CLASS(Base)));
    show_names();
    show_class_list();
    show_resolvers();
}
