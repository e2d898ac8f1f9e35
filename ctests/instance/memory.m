// Instances are zeroed and aligned, also in reused memory, and that memory is malloc's.
#include "Mortal.h"

@interface Vector : Root {
@public
    struct __attribute__((aligned(64))) { float each[16]; } lanes;
}
@end

@implementation Vector
@end

int main(void) {
    Class cls = [Root class];
    for (int round = 0; round < 3; round++) {
        for (size_t extra = 0; extra < 300; extra++) {
            id object = class_createInstance(cls, extra);
            unsigned char *bytes = object_getIndexedIvars(object);
            CHECK_EQ((uintptr_t)object % 16, 0);
            CHECK(bytes == (unsigned char *)object + class_getInstanceSize(cls));
            for (size_t i = 0; i < extra; i++) CHECK_EQ(bytes[i], 0);
            memset(bytes, 0xff, extra);
            object_dispose(object);
        }
    }
    CHECK(class_createInstance(cls, SIZE_MAX) == nil);

    id many[20];
    CHECK_EQ(class_createInstances([Vector class], 0, many, 20), 20);
#if !TEST_ABI_GCC && !TEST_ABI_GCC_CLANG && !TEST_ABI_GNUSTEP1 && !TEST_ABI_MAC
    for (int i = 0; i < 20; i++) CHECK_EQ((uintptr_t)&((Vector *)many[i])->lanes % 64, 0);
#endif
    for (int i = 0; i < 20; i++) object_dispose(many[i]);

    // Foundation keeps a header before each object.
#if !TEST_ABI_MAC
#if !TEST_ABI_GNUSTEP && !TEST_ABI_GNUSTEP1
    free(class_createInstance(cls, 0));
#endif
    [objc_constructInstance([Mortal class], calloc(1, class_getInstanceSize([Mortal class]))) release];
    CHECK_EQ(deaths, 1);
#endif
    return 0;
}
