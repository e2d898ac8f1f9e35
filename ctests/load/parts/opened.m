#include <dlfcn.h>

#include "base.h"
#include "threads.h"

extern int first_load_began, second_load_began;
int base_loads;

@interface First : Root
@end

@implementation First
+ (void)load {
    STORE(first_load_began, 1);
    for (int i = 0; i < 1000 && !LOAD(second_load_began); i++) usleep(200);
}
@end

@implementation Base
+ (void)load {
    STORE(second_load_began, 1);
    CHECK(dlsym(RTLD_DEFAULT, "puts"));
    INCREMENT(base_loads);
}
@end
