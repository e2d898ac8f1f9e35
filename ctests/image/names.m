// The API names the images, their classes, and the image of a class.
//@ plugin: guest parts/guest.m
#include "Root.h"
#include "dynamic.h"

int main(void) {
    open_plugin("./guest.so");
    const char *path = class_getImageName(objc_getClass("Guest"));
    CHECK(path && strstr(path, "guest.so"));
    CHECK(strstr(class_getImageName([Root class]), "/test"));
    CHECK_STR(class_getImageName(make_class([Root class], "Made")), NULL);

    unsigned count, matches = 0;
    const char **images = objc_copyImageNames(&count);
    for (unsigned i = 0; i < count; i++) matches += strcmp(images[i], path) == 0;
    CHECK_EQ(matches, 1);
    free(images);

    const char **classes = objc_copyClassNamesForImage(path, &count);
    CHECK_EQ(count, 1);
    CHECK_STR(classes[0], "Guest");
    CHECK_STR(classes[1], NULL);
    free(classes);

    CHECK(objc_copyClassNamesForImage("no such image", &count) == NULL);
    CHECK_EQ(count, 0);
    return 0;
}
