#include "subjects.h"

static int by_types(const void *a, const void *b) {
    return strcmp(text(sel_getTypeEncoding(*(SEL *)a)), text(sel_getTypeEncoding(*(SEL *)b)));
}

static void show_variants(const char *name) {
    unsigned count = 99;
    SEL typed = sel_getTypedSelector(name), *list = sel_copyTypedSelectorList(name, &count);
    printf("%s: typed %s, %u variants", text(name), text(sel_getTypeEncoding(typed)), count);
    if (list) qsort(list, count, sizeof *list, by_types);
    for (SEL *selector = list; list && *selector; selector++) {
        const char *types = sel_getTypeEncoding(*selector);
        printf(" [%s %d %d]", text(types), *selector == typed, *selector == sel_registerTypedName(name, types));
    }
    putchar('\n');
    free(list);
}

/* Which of the ways to get a selector give the same pointer. */
static void show_identities(SEL literal, Class class, SEL command) {
    const char *name = sel_getName(literal);
    Method method = class_getInstanceMethod(class, literal);
    SEL ways[] = {
        literal, sel_registerName(name), sel_getUid(name), sel_registerTypedName(name, NULL), command,
        method_getName(method), method_getDescription(method)->name, sel_getTypedSelector(name),
        sel_registerTypedName(name, method_getTypeEncoding(method)),
        protocol_getMethodDescription(@protocol(Counted), literal, YES, YES).name,
    };
    for (unsigned row = 0; row < COUNT(ways); row++) {
        printf("%s way %u, types %s: ", name, row, text(sel_getTypeEncoding(ways[row])));
        for (unsigned column = 0; column < COUNT(ways); column++)
            putchar(ways[row] == ways[column] ? '=' : sel_isEqual(ways[row], ways[column]) ? '~' : '.');
        printf(" %d\n", sel_getName(ways[row]) == name);
    }
}

void show_selectors(void) {
    Base *base = class_createInstance(CLASS(Base), 0);
    show_identities(@selector(command), CLASS(Base), sent_command(base));
    show_identities(@selector(number), CLASS(Base), NULL);
    show_identities(@selector(inherited), CLASS(Bare), NULL);
    show_identities(@selector(conflicting), CLASS(Lone), NULL);
    object_dispose(base);

    SHOW_TEXT(sel_getName(NULL));
    SHOW_TEXT(sel_getTypeEncoding(NULL));
    SHOW(sel_registerName(NULL) || sel_getUid(NULL) || sel_registerTypedName(NULL, "v@:"));
    SHOW_TEXT(sel_getName(sel_registerName("")));
    SHOW(@selector(onlyNamed:) == sel_registerName("onlyNamed:"));

    char name[] = "fresh:", types[] = "v24@0:8i16";
    SEL typed = sel_registerTypedName(name, types);
    name[0] = types[0] = '?';
    SHOW_TEXT(sel_getName(typed));
    SHOW_TEXT(sel_getTypeEncoding(typed));
    show_variants("fresh:");
    SHOW(typed == sel_registerTypedName("fresh:", "v24@0:8i16"));
    SHOW(typed == sel_registerTypedName("fresh:", "Vv32@0:8ri24"));
    SHOW(typed == sel_registerName("fresh:"));
    SHOW(typed == sel_registerTypedName("fresh:", "v24@0:8d16"));
    sel_registerName("untyped");
    const char *names[] = {"fresh:", "untyped", "unknown", "onlyNamed:", "conflicting", "number", "extra", "peer:", NULL};
    for (unsigned i = 0; i < COUNT(names); i++) show_variants(names[i]);
}
