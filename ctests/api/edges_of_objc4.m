// Small rules of objc4's API.
//@ abis: apple
#include <dlfcn.h>

#include "Root.h"

@protocol Base
+ (int)make;
@end

@protocol Extra <Base>
- (int)work;
@end

@interface NSObject (ProtocolsOwn)
- (struct objc_method_description *)descriptionForInstanceMethod:(SEL)selector;
- (struct objc_method_description *)descriptionForClassMethod:(SEL)selector;
@end

static int initialized, asked;

@interface Swapped : Root
@end

@implementation Swapped
+ (void)initialize { initialized++; }
@end

@interface Swapped (Extra) <Extra>
@end

@implementation Swapped (Extra)
+ (int)make { return 0; }
- (int)work { return 0; }
@end

static objc_hook_getClass previous;

static BOOL provide(const char *name, Class *class) {
    asked++;
    *class = [Root class];
    return !strcmp(name, "Provided") || previous(name, class);
}

static unsigned class_count(const char *image) {
    unsigned count;
    free(objc_copyClassNamesForImage(image, &count));
    return count;
}

static void check_images(void) {
    Dl_info info;
    CHECK(dladdr([Root class], &info));
    CHECK_EQ(class_count("./test"), 2);
    CHECK_EQ(chdir("/"), 0);
    CHECK_EQ(class_count(info.dli_fname), 2);
    CHECK(class_count(class_getImageName([NSObject class])) > 2);

    unsigned total = 0;
    const char **images = objc_copyImageNames(NULL);
    for (const char **image = images; *image; image++) total += class_count(*image);
    free(images);
    CHECK_EQ(total, objc_getClassList(NULL, 0));
}

int main(void) {
    check_images();
    CHECK(class_conformsToProtocol(objc_getClass("Swapped"), @protocol(Extra)));
    CHECK(!class_conformsToProtocol(objc_getMetaClass("Swapped"), @protocol(Extra)));

    id object = [Root new];
    CHECK_EQ(initialized, 0);
    object_setClass(object, objc_getClass("Swapped"));
    CHECK_EQ(initialized, 1);
    [object release];

    id protocol = @protocol(Extra);
    CHECK([protocol descriptionForInstanceMethod:@selector(work)]->name == @selector(work));
    CHECK_STR([protocol descriptionForClassMethod:@selector(make)]->types, "i16@0:8");
    CHECK(![protocol descriptionForClassMethod:@selector(work)]);

    objc_setHook_getClass(provide, &previous);
    CHECK(!objc_allocateClassPair([Root class], "Provided", 0));
    CHECK(objc_allocateClassPair([Root class], "New", 0));
    CHECK_EQ(asked, 2);
    return 0;
}
