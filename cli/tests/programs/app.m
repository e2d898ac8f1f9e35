/* Does one of each thing that the tool reports, and then what its argument names. */
#include "people.h"
#include <dlfcn.h>
#include <errno.h>
#include <pthread.h>
#include <signal.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

@interface Student : Person
@end
@implementation Student
@end

@implementation Person (Loud)
/* When optimized, this is a tail call. */
+ (void)load {
    Class person = objc_getClass("Person");
    method_exchangeImplementations(class_getInstanceMethod(person, @selector(work)),
                                   class_getInstanceMethod(person, @selector(rest)));
}
- (const char *)greet { return "Person(Loud)"; }
@end

@implementation Hermit (Chatty)
- (const char *)greet { return "Hermit(Chatty)"; }
@end

@interface Bomb : Root
@end
@implementation Bomb
+ (void)initialize { raise(SIGSEGV); }
@end

@interface Late : Root
@end
@implementation Late
@end

static char nickname_key;

static const char *studying(id self, SEL _cmd) { return "studying"; }

static void *use_late(void *unused) { return [Late class]; }

__attribute__((noinline)) static void teach(Class pupil) {
    CHECK(class_addMethod(pupil, @selector(work), (IMP)studying, "*@:"));
    CHECK(class_replaceMethod(pupil, @selector(work), (IMP)studying, "*@:"));
}

static void use_hostile_names(void) {
    const char *name = "</script><img src=x onerror=\"window.pwned=1\"><!--\\\n\033[31m\xe2\x80\xae\xff\xc3\xa9";
    Class hostile = objc_allocateClassPair([Person class], name, 0);
    objc_registerClassPair(hostile);
    CHECK(class_addMethod(hostile, sel_registerName(name), (IMP)studying, "*@:"));
    objc_setAssociatedObject([hostile new], &nickname_key, [Person new], OBJC_ASSOCIATION_RETAIN);
}

int main(int argc, char **argv) {
    const char *mode = argc > 1 ? argv[1] : "";
    Student *student = [Student new];
    errno = EDOM;
    [Archive open];
    CHECK_EQ(errno, EDOM);
    teach([Student class]);
    objc_setAssociatedObject(student, &nickname_key, [Person new], OBJC_ASSOCIATION_RETAIN_NONATOMIC);
    printf("%s %s %s\n", [student greet], [student work], [student rest]);

    if (!strcmp(mode, "crash")) [Bomb new];
    if (!strcmp(mode, "_exit")) _exit(7);
    if (!strcmp(mode, "exec")) execl(argv[0], argv[0], (char *)NULL);
    if (!strcmp(mode, "hostile")) use_hostile_names();
    if (!strcmp(mode, "close")) {
        for (int descriptor = 0; descriptor < 1024; descriptor++) close(descriptor);
        CHECK(chdir("/") == 0);
        use_late(NULL);
    }
    if (!strcmp(mode, "thread")) {
        pthread_t thread;
        pthread_create(&thread, NULL, use_late, NULL);
        pthread_join(thread, NULL);
    }
    if (!strcmp(mode, "fork")) {
        if (fork() == 0) exit(!use_late(NULL));
        wait(NULL);
    }
    if (!strcmp(mode, "dangle")) {
        /* So large that freeing it unmaps it. */
        id value = class_createInstance([Person class], 1 << 26);
        objc_setAssociatedObject([Person class], @selector(greet), value, OBJC_ASSOCIATION_ASSIGN);
        [value release];
    }
    if (!strcmp(mode, "plugin")) {
        CHECK(chdir(argv[2]) == 0 && dlopen("./plugin.so", RTLD_NOW) && chdir("/") == 0);
        printf("%s %s\n", [student greet], [student rest]);
    }
    while (!strcmp(mode, "wait")) pause();
    return 0;
}
