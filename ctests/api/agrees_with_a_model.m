// Seeded random sequences of API calls, with every send compared with a plain model of method lookup.
//@ plugin: 0 parts/attachment.m -DN=0
//@ plugin: 1 parts/attachment.m -DN=1
//@ plugin: 2 parts/attachment.m -DN=2
//@ plugin: 3 parts/attachment.m -DN=3
#include <sys/wait.h>

#include "dynamic.h"
#include "parts/model.h"

@implementation Top
- (long)m0 { return 100; }
+ (long)m1 { return 101; }
@end

@implementation Middle
- (long)m0 { return 102; }
@end

enum { SELECTORS = 12, SLOTS = 12, COMPILED = 3, PLUGINS = 4, ABSENT = 0, FORWARDED = -1, NONE = -1 };

// For each side of each class, what its winning method for each selector returns. Slot 0 is the root class.
static struct {
    Class real;
    int parent;
    long answers[2][SELECTORS];
} model[SLOTS];

static SEL selectors[SELECTORS];
static unsigned long long state;

static int pick(int count) {
    state = state * 6364136223846793005 + 1442695040888963407;
    return (state >> 33) % count;
}

typedef struct {
    int slot, is_meta, selector;
} Place;

static Place pick_place(void) {
    int slot = pick(SLOTS);
    while (!model[slot].real) slot = pick(SLOTS);
    int is_meta = pick(2);
    return (Place){slot, is_meta, pick(SELECTORS)};
}

static Class holder(Place place) {
    return place.is_meta ? object_getClass((id)model[place.slot].real) : model[place.slot].real;
}

static long *own(Place place) {
    return &model[place.slot].answers[place.is_meta][place.selector];
}

static long *look_up(Place place) {
    for (; place.slot != NONE; place.slot = model[place.slot].parent)
        if (*own(place) != ABSENT) return own(place);
    return place.is_meta ? look_up((Place){0, 0, place.selector}) : NULL;
}

NUMBER_METHOD(forwarded, FORWARDED)
NUMBER_METHOD(one, 1)
NUMBER_METHOD(two, 2)
NUMBER_METHOD(three, 3)
NUMBER_METHOD(four, 4)
static const IMP methods[] = {NULL, (IMP)one, (IMP)two, (IMP)three, (IMP)four};

static void add(Place place) {
    long answer = 1 + pick(4);
    CHECK_EQ(class_addMethod(holder(place), selectors[place.selector], methods[answer], NUMBER_TYPES), *own(place) == ABSENT);
    if (*own(place) == ABSENT) *own(place) = answer;
}

static void replace(Place place) {
    long answer = 1 + pick(4);
    IMP old = class_replaceMethod(holder(place), selectors[place.selector], methods[answer], NUMBER_TYPES);
    CHECK_EQ(old ? call_number(old, nil, NULL) : ABSENT, *own(place));
    *own(place) = answer;
}

static Method method_at(Place place) {
    Method method = class_getInstanceMethod(holder(place), selectors[place.selector]);
    CHECK_EQ(method != NULL, look_up(place) != NULL);
    return method;
}

static void exchange(Place place) {
    Place other = pick_place();
    Method first = method_at(place), second = method_at(other);
    if (!first || !second) return;
    method_exchangeImplementations(first, second);
    long answer = *look_up(place);
    *look_up(place) = *look_up(other);
    *look_up(other) = answer;
}

static void attach(Place unused) {
    static BOOL attached[PLUGINS];
    int n = pick(8 * PLUGINS);
    if (n >= PLUGINS || attached[n]) return;
    attached[n] = YES;
    char path[32];
    snprintf(path, sizeof path, "./%d.so", n);
    open_plugin(path);
    *own((Place){1 + n % 2, 0, 0}) = 200 + n;
    *own((Place){1 + n % 2, 0, 2}) = 300 + n;
    *own((Place){1 + n % 2, 1, 1}) = 400 + n;
}

static void subclass(Place place) {
    int slot = pick(SLOTS);
    if (model[slot].real) return;
    model[slot].real = make_numbered_class(model[place.slot].real, "Made", slot);
    model[slot].parent = place.slot;
}

static void dispose(Place place) {
    if (place.slot < COMPILED) return;
    for (int slot = 0; slot < SLOTS; slot++)
        if (model[slot].real && model[slot].parent == place.slot) return;
    objc_disposeClassPair(model[place.slot].real);
    memset(&model[place.slot], 0, sizeof *model);
}

static void ask(Place place) {
    CHECK_EQ(class_respondsToSelector(holder(place), selectors[place.selector]), look_up(place) != NULL);
}

// Sends every selector, so that caches are warm for the next change.
static void send(Place place) {
    id receiver = place.is_meta ? (id)model[place.slot].real : class_createInstance(model[place.slot].real, 0);
    for (place.selector = 0; place.selector < SELECTORS; place.selector++)
        CHECK_EQ(send_number(receiver, selectors[place.selector]), look_up(place) ? *look_up(place) : FORWARDED);
    if (!place.is_meta) object_dispose(receiver);
}

static void run_sequence(void) {
    for (int i = 0; i < SELECTORS; i++) selectors[i] = numbered_selector("m", i);
    objc_setForwardHandler((void *)forwarded, NULL);
    const char *names[COMPILED] = {TEST_ROOT_NAME, "Top", "Middle"};
    for (int slot = 0; slot < COMPILED; slot++) {
        model[slot].real = objc_getClass(names[slot]);
        model[slot].parent = slot - 1;
    }
    *own((Place){1, 0, 0}) = 100;
    *own((Place){1, 1, 1}) = 101;
    *own((Place){2, 0, 0}) = 102;

    void (*steps[])(Place) = {add, replace, exchange, attach, subclass, subclass, dispose, ask, send, send, send, send};
    for (int i = 0; i < 600; i++) {
        Place place = pick_place();
        steps[pick(sizeof steps / sizeof *steps)](place);
    }
}

int main(void) {
    // Nothing takes a method or a category back, so each sequence has a process of its own.
    for (long seed = 1; seed <= test_rounds(40); seed++) {
        if (fork() == 0) {
            state = seed;
            run_sequence();
            _exit(0);
        }
        int status;
        if (wait(&status) < 0 || status != 0) FAIL("the sequence of seed %ld ended with status %d", seed, status);
    }
    return 0;
}
