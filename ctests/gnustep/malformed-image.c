// Metadata that cannot be right ends in one line that names the image.
//@ only: linux
//@ run: version
//@ abort: ^objc\[\d+\]: .*/\S+.* version 7
//@ run: section
//@ abort: ^objc\[\d+\]: .*/\S+.* __objc_cats
//@ run: methods
//@ abort: ^objc\[\d+\]: .*/\S+.* entry size 3
//@ run: ivars
//@ abort: ^objc\[\d+\]: .*/\S+.* entry size 5
//@ run: cycle
//@ abort: ^objc\[\d+\]: .*Broken
#include <objc/runtime.h>
#include <stdint.h>

#include "check.h"

enum { SUPERCLASS = 1, NAME = 2, FLAGS = 4, IVARS = 6, METHODS = 7, CLASS_WORDS = 17 };
enum { CLASSES = 1, CATEGORIES = 3, SECTIONS = 8 };

static const void *metaclass[CLASS_WORDS] = {[NAME] = "Broken", [FLAGS] = (void *)1};
static const void *class[CLASS_WORDS] = {metaclass, [NAME] = "Broken"};
static const void *classes[] = {class};
static uintptr_t methods[6] = {0, 1, 3}, ivars[6] = {1, 5};

static struct {
    uint64_t version;
    struct {
        const void *start, *end;
    } sections[SECTIONS];
} image = {0, {[CLASSES] = {classes, classes + 1}}};

void __objc_load(void *image);

int main(int count, char **arguments) {
    const char *fault = arguments[1];
    if (!strcmp(fault, "version")) image.version = 7;
    if (!strcmp(fault, "methods")) metaclass[METHODS] = methods;
    if (!strcmp(fault, "ivars")) class[IVARS] = ivars;
    if (!strcmp(fault, "cycle")) class[SUPERCLASS] = class;
    if (!strcmp(fault, "section")) {
        image.sections[CATEGORIES].start = methods;
        image.sections[CATEGORIES].end = methods + 3;
    }
    __objc_load(&image);
    class_getInstanceSize(objc_lookUpClass("Broken"));
    return 0;
}
