#include "subjects.h"

static void show_methods(Protocol *protocol, BOOL required, BOOL instance) {
    unsigned count = 99;
    struct objc_method_description *list = protocol_copyMethodDescriptionList(protocol, required, instance, &count);
    printf("  required %d instance %d: %u", required, instance, count);
    for (unsigned i = 0; list && list[i].name; i++)
        printf(" %s %s %s", sel_getName(list[i].name), list[i].types, text(sel_getTypeEncoding(list[i].name)));
    free(list);
    SEL selectors[] = {@selector(number), @selector(classNumber), @selector(perhaps), @selector(peer:), NULL};
    for (unsigned i = 0; protocol && i < COUNT(selectors); i++)
        printf(" [%s]", text(protocol_getMethodDescription(protocol, selectors[i], required, instance).types));
    printf(" %d\n", protocol_getProperty(protocol, "declared", required, instance) != NULL);
}

static int by_name(const void *a, const void *b) {
    return strcmp(protocol_getName(*(Protocol **)a), protocol_getName(*(Protocol **)b));
}

static void show_list(Protocol **list, unsigned count) {
    printf("  %u protocols:", count);
    for (unsigned i = 0; list && list[i]; i++) printf(" %s", protocol_getName(list[i]));
    putchar('\n');
    free(list);
}

void show_protocols(void) {
    Protocol *all[] = {@protocol(Empty), @protocol(Counted), @protocol(Remote), @protocol(Unadopted), objc_getProtocol("Remote"), nil};
    Class classes[] = {CLASS(Base), CLASS(Varied), CLASS(Bare), META(Base), META(Varied), Nil};
    unsigned count;
    for (unsigned i = 0; i < COUNT(all); i++) {
        Protocol *protocol = all[i];
        printf("protocol %s:", protocol ? protocol_getName(protocol) : "nil");
        for (unsigned j = 0; j < COUNT(all); j++)
            printf(" %d%d%d", protocol_isEqual(protocol, all[j]), [protocol isEqual:all[j]], protocol_conformsToProtocol(protocol, all[j]));
        for (unsigned j = 0; j < COUNT(classes); j++) printf(" %d", class_conformsToProtocol(classes[j], protocol));
        printf(" %s\n", spell(object_getClass(protocol)));
        for (int kind = 0; kind < 4; kind++) show_methods(protocol, kind >> 1, kind & 1);
        Protocol **adopted = protocol_copyProtocolList(protocol, &count);
        show_list(adopted, count);
        SHOW(protocol_copyPropertyList(protocol, &count) || count);
    }
    Protocol **known = objc_copyProtocolList(&count);
    qsort(known, count, sizeof *known, by_name);
    show_list(known, count);
    SHOW(objc_getProtocol("Absent") || objc_getProtocol("NSObject") || objc_getProtocol(NULL));

    // GCC's runtime tells a protocol from any other object.
    Protocol *other = class_createInstance(CLASS(Object), 0);
    SHOW(protocol_isEqual(all[0], other) || protocol_isEqual(other, all[0]) || [all[0] isEqual:other]);
    SHOW(protocol_conformsToProtocol(all[0], other) || class_conformsToProtocol(CLASS(Base), other));
    SHOW(protocol_getName(other) || class_addProtocol(CLASS(Base), other) || protocol_copyProtocolList(other, NULL));
    object_dispose(other);

    SHOW(class_addProtocol(CLASS(Bare), @protocol(Unadopted)));
    SHOW(class_addProtocol(CLASS(Bare), @protocol(Counted)));
    SHOW(class_addProtocol(CLASS(Bare), nil) || class_addProtocol(Nil, @protocol(Empty)));
    show_class(CLASS(Bare));
}
