#include <objc/runtime.h>

const char *name_of(Class cls) { return class_getName(cls); }
