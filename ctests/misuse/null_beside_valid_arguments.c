// Each argument of a function is null in turn while the others are valid, so that no earlier check can hide it.
//@ levels: 2
#include "dynamic.h"
#include "parts/verdict.h"

// A letter stands for a valid argument; see `valid`.
static const struct {
    const char *name, *arguments;
} functions[] = {
    {"class_addIvar", "Ut81T"},
    {"class_addMethod", "CsIT"},
    {"class_addProperty", "Cta1"},
    {"class_addProtocol", "CP"},
    {"class_conformsToProtocol", "CP"},
    {"class_copyIvarList", "Cb"},
    {"class_copyMethodList", "Cb"},
    {"class_copyPropertyList", "Cb"},
    {"class_copyProtocolList", "Cb"},
    {"class_createInstance", "C8"},
    {"class_getClassMethod", "CS"},
    {"class_getClassVariable", "CN"},
    {"class_getInstanceMethod", "CS"},
    {"class_getInstanceVariable", "CN"},
    {"class_getMethodImplementation", "CS"},
    {"class_getProperty", "CN"},
    {"class_replaceMethod", "CSIT"},
    {"class_replaceProperty", "CNa1"},
    {"class_respondsToSelector", "CS"},
    {"class_setIvarLayout", "Ub"},
    {"class_setSuperclass", "CR"},
    {"class_setVersion", "C1"},
    {"class_setWeakIvarLayout", "Ub"},
    {"method_copyArgumentType", "M1"},
    {"method_exchangeImplementations", "MM"},
    {"method_getArgumentType", "M1b8"},
    {"method_getReturnType", "Mb8"},
    {"method_invoke", "OM"},
    {"method_setImplementation", "MI"},
    {"objc_allocateClassPair", "Ct8"},
    {"objc_constructInstance", "Cb"},
    {"objc_copyClassNamesForImage", "tb"},
    {"objc_copyStruct", "bb811"},
    {"objc_copyWeak", "bW"},
    {"objc_duplicateClass", "Ct8"},
    {"objc_getAssociatedObject", "ON"},
    {"objc_getClassList", "b1"},
    {"objc_getProperty", "OS81"},
    {"objc_initWeak", "bO"},
    {"objc_moveWeak", "bW"},
    {"objc_msgSend", "OS"},
    {"objc_opt_isKindOfClass", "OC"},
    {"objc_opt_respondsToSelector", "OS"},
    {"objc_setAssociatedObject", "ONO1"},
    {"objc_setForwardHandler", "II"},
    {"objc_setHook_getClass", "Ib"},
    {"objc_setHook_getImageName", "Ib"},
    {"objc_setHook_lazyClassNamer", "Ib"},
    {"objc_setHook_setAssociatedObject", "Ib"},
    {"objc_setProperty", "OS8O1"},
    {"objc_setProperty_atomic", "OSO8"},
    {"objc_setProperty_nonatomic", "OSO8"},
    {"objc_storeStrong", "bO"},
    {"objc_storeWeak", "WO"},
    {"object_copy", "O8"},
    {"object_getInstanceVariable", "ONb"},
    {"object_getIvar", "OV"},
    {"object_setClass", "OC"},
    {"object_setInstanceVariable", "ONO"},
    {"object_setInstanceVariableWithStrongDefault", "ONO"},
    {"object_setIvar", "OVO"},
    {"object_setIvarWithStrongDefault", "OVO"},
    {"property_copyAttributeList", "Yb"},
    {"property_copyAttributeValue", "Yt"},
    {"protocol_addMethodDescription", "QST11"},
    {"protocol_addProperty", "Qta111"},
    {"protocol_addProtocol", "QP"},
    {"protocol_conformsToProtocol", "PP"},
    {"protocol_copyMethodDescriptionList", "P11b"},
    {"protocol_copyPropertyList", "Pb"},
    {"protocol_copyPropertyList2", "Pb11"},
    {"protocol_copyProtocolList", "Pb"},
    {"protocol_getMethodDescription", "PS11"},
    {"protocol_getProperty", "PN11"},
    {"protocol_isEqual", "PP"},
    {"robjc_notify_register", "III"},
    {"sel_isEqual", "SS"},
#ifdef __linux__
    {"objc_msg_lookup", "OS"},
    {"sel_copyTypedSelectorList", "Nb"},
    {"sel_registerTypedName", "tT"},
#endif
};

static void *valid[128];

NUMBER_METHOD(seven, 7)

static void make_valid_arguments(void) {
    static long buffer[32];
    static id weak;
    static objc_property_attribute_t attribute = {"T", "@"};
    valid['1'] = (void *)1;
    valid['8'] = (void *)8;
    valid['a'] = &attribute;
    valid['b'] = buffer;
    valid['I'] = seven;
    valid['N'] = "known";
    valid['t'] = "fresh";
    valid['T'] = NUMBER_TYPES;
    valid['S'] = (void *)sel_registerName("known");
    valid['s'] = (void *)sel_registerName("fresh");
    valid['R'] = objc_getClass("NSObject");
    valid['U'] = objc_allocateClassPair(valid['R'], "Unregistered", 0);
    valid['P'] = objc_allocateProtocol("Registered");
    valid['Q'] = objc_allocateProtocol("Unregistered");
    objc_registerProtocol(valid['P']);

    Class subject = valid['C'] = objc_allocateClassPair(valid['R'], "Subject", 0);
    class_addIvar(subject, "known", sizeof(id), 3, "@");
    class_addMethod(subject, valid['S'], (IMP)seven, NUMBER_TYPES);
    class_addProperty(subject, "known", &attribute, 1);
    objc_registerClassPair(subject);
    valid['M'] = class_getInstanceMethod(subject, valid['S']);
    valid['V'] = class_getInstanceVariable(subject, "known");
    valid['Y'] = class_getProperty(subject, "known");
    valid['O'] = SEND(id, subject, sel_registerName("new"));
    objc_storeWeak(valid['W'] = &weak, valid['O']);
}

int main(void) {
    make_valid_arguments();
    for (size_t i = 0; i < sizeof functions / sizeof *functions; i++) {
        const char *letters = functions[i].arguments;
        void *function = dlsym(RTLD_DEFAULT, functions[i].name);
        if (!function) FAIL("%s is not exported", functions[i].name);
        for (int null = 0; letters[null]; null++) {
            if (strchr("18", letters[null])) continue;
            void *arguments[6] = {0};
            for (int n = 0; letters[n]; n++) CHECK(n == null || (arguments[n] = valid[(int)letters[n]]));
            char description[100];
            snprintf(description, sizeof description, "%s, argument %d", functions[i].name, null + 1);
            judge(description, function, arguments);
        }
    }
    return wild_calls != 0;
}
