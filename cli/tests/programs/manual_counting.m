// Leaks, zombies and messages with no Foundation and no ARC. The first argument chooses which.
#include <pthread.h>
#include <signal.h>
#include <sys/mman.h>
#include <sys/wait.h>
#include <unistd.h>

#include "Root.m"

#define CLASS(name) \
    @interface name : Root { \
    @public \
        id next; \
    } \
    @end \
    @implementation name \
    @end

CLASS(Kept) CLASS(Lost) CLASS(Ring) CLASS(Owner) CLASS(Owned) CLASS(Host) CLASS(Guest)

typedef struct {
    long words[4];
} Large;

@interface Base : Root
- (double)add:(double)first to:(long)second;
- (Large)large;
@end

@implementation Base
- (double)add:(double)first to:(long)second { return first + second; }
- (Large)large { return (Large){{1, 2, 3, 4}}; }
@end

@interface Derived : Base
@end

@implementation Derived
- (Large)large { return [super large]; }
@end

static char guest_key;
static id volatile global;
static __thread id volatile per_thread;
static void *volatile *volatile buffer, *volatile *volatile mapped;
static pthread_barrier_t barrier;

static void *hold(void *blocks_signals) {
    sigset_t all;
    sigfillset(&all);
    if (blocks_signals) pthread_sigmask(SIG_BLOCK, &all, NULL);
    id kept = [Kept new];
    per_thread = [Kept new];
    pthread_barrier_wait(&barrier);
    pause();
    puts("a thread was woken");
    return kept;
}

// Eleven objects, each reached in another way.
static void keep(void) {
    pthread_t thread;
    pthread_key_t key;
    global = [Kept new];
    per_thread = [Kept new];
    (buffer = calloc(4, sizeof(id)))[2] = [Kept new];
    (mapped = mmap(NULL, 4096, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0))[7] = [Kept new];
    pthread_key_create(&key, NULL);
    pthread_setspecific(key, [Kept new]);
    objc_setAssociatedObject(global, &guest_key, [Kept new], OBJC_ASSOCIATION_RETAIN);
    objc_setAssociatedObject((id)[Kept class], &guest_key, [Kept new], OBJC_ASSOCIATION_RETAIN);
    pthread_barrier_init(&barrier, NULL, 3);
    pthread_create(&thread, NULL, hold, NULL);
    pthread_create(&thread, NULL, hold, "");
    pthread_barrier_wait(&barrier);
}

__attribute__((noinline)) static void lose(int count) {
    while (count--) ((Lost *)[Lost new])->next = malloc(100);
}

__attribute__((noinline)) static void ring(int count) {
    Ring *first = [Ring new], *last = first;
    while (--count) last = last->next = [Ring new];
    last->next = [first retain];
    [first release];
}

// The pointer back is not retained, so this is a leak and no cycle.
__attribute__((noinline)) static void lose_a_family(void) {
    Owner *owner = [Owner new];
    Owned *owned = owner->next = [Owned new];
    owned->next = owner;
}

__attribute__((noinline)) static void associate(void) {
    Host *host = [Host new];
    Guest *guest = [Guest new];
    guest->next = [host retain];
    objc_setAssociatedObject(host, &guest_key, guest, OBJC_ASSOCIATION_RETAIN);
    [guest release];
    [host release];
}

static void *add(void *object) {
    for (long round = 0; round < 1000; round++) CHECK([(Base *)object add:0.5 to:round] == round + 0.5);
    return NULL;
}

static double answer(id self, SEL selector, double first, long second) { return 42; }

static void send(void) {
    Derived *derived = [Derived new];
    pthread_t threads[3];
    for (int i = 0; i < 3; i++) pthread_create(&threads[i], NULL, add, derived);
    for (int i = 0; i < 3; i++) pthread_join(threads[i], NULL);
    add(derived);
    for (int round = 0; round < 5; round++) CHECK_EQ([derived large].words[3], 4);
    class_addMethod([Derived class], @selector(add:to:), (IMP)answer, "d@:dq");
    for (int round = 0; round < 7; round++) CHECK([derived add:0 to:0] == 42);
}

int main(int count, char **words) {
    const char *task = words[1];
    if (strcmp(task, "keep") == 0) keep();
    if (strcmp(task, "send") == 0) send();
    if (strcmp(task, "ring") == 0) ring(atoi(words[2]));
    if (strcmp(task, "lose") == 0) {
        lose(3);
        ring(4);
        lose_a_family();
        associate();
    }
    if (strcmp(task, "fork") == 0) {
        lose(2);
        if (fork() == 0) lose(5);
        wait(NULL);
    }
    if (strcmp(task, "vanish") == 0) {
        send();
        _exit(0);
    }
    // Each line of input makes three objects.
    while (strcmp(task, "serve") == 0 && getchar() == '\n') {
        lose(3);
        puts("done");
    }
    return 0;
}
