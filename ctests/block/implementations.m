// Thousands of blocks serve as methods, each with its receiver, arguments and result, from memory that is never both
// writable and executable.
//@ needs: blocks
#include "Tracked.h"

struct Large {
    long words[6];
};

@interface Tracked (Added)
- (double)sum:(int)a :(long)b :(double)c :(long)d :(long)e :(long)f :(long)g :(long)h :(long)i;
- (struct Large)large:(long)value;
- (void)fail;
@end

enum { count = 10000 };
static IMP plain[count], large[count];

static void checkPermissions(IMP imp) {
#ifdef __linux__
    FILE *maps = fopen("/proc/self/maps", "r");
    unsigned long start = 0, end = 0, address = (unsigned long)imp;
    char permissions[5];
    while (address < start || address >= end) CHECK_EQ(fscanf(maps, "%lx-%lx %4s%*[^\n]", &start, &end, permissions), 3);
    CHECK(permissions[1] == '-');
    fclose(maps);
#endif
}

int main(void) {
    Tracked *object = [Tracked new];
    Class class = [Tracked class];
    IMP sum = imp_implementationWithBlock(^(id self, int a, long b, double c, long d, long e, long f, long g, long h, long i) {
        CHECK(self == object);
        return a + b + c + d + e + f + g + h + i;
    });
    class_addMethod(class, @selector(sum:::::::::), sum, "d@:iqdqqqqqq");
    CHECK([object sum:1:2:0.5:4:8:16:32:64:128] == 255.5);

    for (long index = 0; index < count; index++) {
        plain[index] = imp_implementationWithBlock(^(id self, long value) { return self == object ? index + value : -1; });
        large[index] = imp_implementationWithBlock(^(id self, long value) {
            return (struct Large){{index, value, 0, 0, 0, self == object}};
        });
    }
    checkPermissions(plain[count - 1]);
    class_addMethod(class, @selector(large:), large[9], "{Large=[6q]}@:q");
    CHECK_EQ([object large:1].words[0], 9);
    for (long index = 0; index < count; index++) {
        CHECK_EQ(((long (*)(id, SEL, long))plain[index])(object, NULL, 3), index + 3);
        struct Large result = ((struct Large (*)(id, SEL, long))large[index])(object, NULL, 3);
        CHECK(result.words[0] == index && result.words[1] == 3 && result.words[5] == 1);
        CHECK(imp_removeBlock(plain[index]) && imp_removeBlock(large[index]));
        CHECK(!imp_getBlock(plain[index]) && !imp_removeBlock(large[index]));
    }

    id heap = Block_copy(^(id self) { @throw object; });
    IMP fail = imp_implementationWithBlock(heap);
    CHECK(imp_getBlock(fail) == heap && (fail == plain[count - 1] || fail == large[count - 1]));
    Block_release(heap);
    class_addMethod(class, @selector(fail), fail, "v@:");
    @try {
        [object fail];
        FAIL("nothing was thrown");
    } @catch (Tracked *caught) {
    }

    CHECK(!imp_implementationWithBlock(nil) && !imp_getBlock(NULL) && !imp_removeBlock(NULL));
    CHECK(!imp_getBlock((IMP)main) && !imp_removeBlock((IMP)((char *)sum + 4)));
    [object release];
    CHECK(imp_removeBlock(sum));
    CHECK_EQ(deaths, 0);
    CHECK(imp_removeBlock(fail));
    CHECK_EQ(deaths, 1);
    return 0;
}
