// -setValue:forKey: honours the ownership of an ivar that it sets directly.
// Foundation retains into every one, so a weak ivar keeps its object alive, and is not known to the runtime.

#import <objc/objc-internal.h>

#import "Repair.h"

enum { weakOwnership = 2, unretainedOwnership = 3 };

static void (*original)(id, SEL, id, NSString *);

/// The ivar that key-value coding would use if there were no setter.
static Ivar findIvar(Class owner, const char *key) {
    char name[strlen(key) + sizeof "_is"];
    Ivar ivar = NULL;
    for (const char *const *prefix = (const char *[]){"_", "_is", "", "is", NULL}; *prefix && !ivar; prefix++) {
        char *first = stpcpy(name, *prefix);
        strcpy(first, key);
        if (strchr(*prefix, 's')) *first = (char)toupper(*first);
        ivar = class_getInstanceVariable(owner, name);
    }
    return ivar;
}

static BOOL hasSetter(id object, const char *key) {
    char name[strlen(key) + sizeof "_set:"];
    sprintf(name, "_set%c%s:", toupper(key[0]), key + 1);
    return [object respondsToSelector:sel_registerName(name + 1)] || [object respondsToSelector:sel_registerName(name)];
}

static void setValue(id self, SEL _cmd, id value, NSString *key) {
    Class owner = object_getClass(self);
    char name[[key length] * 3 + 1];
    BOOL isNamed = [key getCString:name maxLength:sizeof name encoding:NSUTF8StringEncoding] && *name;
    Ivar ivar = isNamed ? findIvar(owner, name) : NULL;
    int ownership = ivar && *ivar_getTypeEncoding(ivar) == _C_ID ? _class_getIvarMemoryManagement(owner, ivar) : 0;
    BOOL isUnowned = ownership == weakOwnership || ownership == unretainedOwnership;
    if (isUnowned && !hasSetter(self, name) && [[self class] accessInstanceVariablesDirectly]) object_setIvar(self, ivar, value);
    else original(self, _cmd, value, key);
}

REPAIR(ivar_ownership) {
    original = replaceInstanceMethod("NSObject", "setValue:forKey:", setValue);
}
