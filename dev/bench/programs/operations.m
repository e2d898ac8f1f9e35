/* Each runtime operation, alone and warm. */
#include "measure.h"
#include "root.h"
#include <string.h>

#ifdef __clang__
#define HAS_ARC 1
extern id objc_retain(id), objc_autorelease(id), objc_initWeak(id *, id), objc_loadWeakRetained(id *);
extern void objc_release(id), objc_destroyWeak(id *), objc_autoreleasePoolPop(void *), *objc_autoreleasePoolPush(void);
#else
#define objc_retain(o) [o retain]
#define objc_release(o) [o release]
#endif

#define EIGHT(X, n) X(n##0) X(n##1) X(n##2) X(n##3) X(n##4) X(n##5) X(n##6) X(n##7)
#define THIRTY_TWO(X) EIGHT(X, 1) EIGHT(X, 2) EIGHT(X, 3) EIGHT(X, 4)
#define DECLARE(n) - (long)m##n;
#define DEFINE(n) - (long)m##n { return n; }
#define SEND(n) sum += [o m##n];

@interface Base : Root { id held; }
@property(retain) id held;
+ (long)one;
- (long)one;
- (long)two;
THIRTY_TWO(DECLARE)
@end
@implementation Base
@synthesize held;
+ (long)one { return 1; }
- (long)one { return 1; }
- (long)two { return 2; }
THIRTY_TWO(DEFINE)
@end

@interface Derived : Base - (long)superSends:(long)n; @end
@implementation Derived
- (long)superSends:(long)n { long sum = 0; while (n--) sum += [super one]; return sum; }
@end

enum { MANY = 256, FAMILY = 1000 };
static Class base, lonely, parent;
static id volatile object, nothing;
static id value, many[MANY];
static long serial;

static long three(id self, SEL _cmd) { return 3; }
static long (*volatile cFunction)(id, SEL) = three;
static id make(Class cls) { return class_createInstance(cls, 0); }
static SEL freshSelector(void) { char name[32]; sprintf(name, "fresh%ld", serial++); return sel_registerName(name); }

static Class subclass(Class of) {
    char name[32];
    sprintf(name, "Made%ld", serial++);
    Class cls = objc_allocateClassPair(of, strdup(name), 0);
    class_addMethod(cls, @selector(m10), (IMP)three, "q16@0:8");
    objc_registerClassPair(cls);
    id o = make(cls);
    sink = [o m10] + [o one];
    object_dispose(o);
    return cls;
}

static Class withOwnMethods(void) {
    Class cls = subclass(base);
    class_addMethod(cls, @selector(one), (IMP)three, "q16@0:8");
    class_addMethod(cls, @selector(two), class_getMethodImplementation(base, @selector(two)), "q16@0:8");
    return cls;
}

ROW(c_call, sum += cFunction(object, 0))
extern long relay(id, SEL, long (*)(id, SEL));
ROW(c_relay, sum += relay(object, 0, cFunction))
ROW(send, sum += [object one])
ROW(send_class, sum += [Base one])
static void send_super(long n) { sink = [object superSends:n]; }
ROW(send_nil, sum += [nothing one])
ROW(send_4_classes, sum += [many[i & 3] one])
static void send_256x32(long n) { long sum = 0; for (long i = 0; i < n / 32; i++) { id o = many[i % MANY]; THIRTY_TWO(SEND) } sink = sum; }
ROW(responds_hit, sum += class_respondsToSelector(base, @selector(one)))
ROW(responds_miss, sum += class_respondsToSelector(base, @selector(superSends:)))
ROW(sel_register, sum += !sel_registerName("initWithFrame:style:reuseIdentifier:"))
ROW(get_class, sum += !objc_getClass("Derived"))
ROW(create_dispose, object_dispose(make(base)))
ROW(alloc_init_release, objc_release([[Base alloc] init]))
ROW(retain_release, id o = object; objc_retain(o); objc_release(o))
ROW(synchronized, @synchronized(object) { sum++; })
ROW(atomic_property, [object setHeld:i & 1 ? value : many[0]])
ROW(throw_catch, @try { @throw object; } @catch (Base *caught) { sum++; })
ROW(class_create, subclass(base))
ROW(add_method_1000_subclasses, class_addMethod(parent, freshSelector(), (IMP)three, "q16@0:8"))

#ifndef OBJFW
static void exchangeIn(Class cls, long n) {
    Method a = class_getInstanceMethod(cls, @selector(one)), b = class_getInstanceMethod(cls, @selector(two));
    id o = make(cls);
    while (n--) { method_exchangeImplementations(a, b); sink = [o one]; }
    object_dispose(o);
}
static void exchange(long n) { exchangeIn(lonely, n); }
static void exchange_1000_subclasses(long n) { exchangeIn(parent, n); }
#endif

#ifdef HAS_ARC
static id weakVariable;
static char keys[8];
static void autorelease(long n) {
    for (long i = 0; i < n / 64; i++) {
        void *pool = objc_autoreleasePoolPush();
        for (int k = 0; k < 64; k++) objc_autorelease(objc_retain(many[k]));
        objc_autoreleasePoolPop(pool);
    }
}
ROW(weak_load, objc_release(objc_loadWeakRetained(&weakVariable)))
ROW(weak_lifecycle, id o = make(base), w; objc_initWeak(&w, o); objc_release(o); objc_destroyWeak(&w))
#define ASSOCIATE(owner, key, v) objc_setAssociatedObject(owner, key, v, OBJC_ASSOCIATION_RETAIN_NONATOMIC)
ROW(assoc_get, sum += !objc_getAssociatedObject(many[0], keys))
ROW(assoc_get_8_keys, sum += !objc_getAssociatedObject(many[1], keys + (i & 7)))
ROW(assoc_replace, ASSOCIATE(many[2], keys, i & 1 ? value : object))
ROW(assoc_lifecycle, id o = make(base); ASSOCIATE(o, keys, value); objc_release(o))
static void *replaceOwn(void *n) {
    id owner = make(base), spacer = class_createInstance(base, 256), own = make(base);
    for (long i = 0; i < (long)n; i++) ASSOCIATE(owner, keys, i & 1 ? own : spacer);
    objc_release(owner), objc_release(spacer), objc_release(own);
    return NULL;
}
static void assoc_2_threads(long n) {
    pthread_t other;
    pthread_create(&other, NULL, replaceOwn, (void *)n);
    replaceOwn((void *)n);
    pthread_join(other, NULL);
}
#endif

int main(void) {
    startIdleThread();
    object = [[Derived alloc] init];
    value = [[Base alloc] init];
    base = object_getClass(value);
    for (int i = 0; i < MANY; i++) many[i] = make(subclass(base));
    lonely = withOwnMethods();
    parent = withOwnMethods();
    for (int i = 0; i < FAMILY; i++) subclass(parent);

    const long M = 1 << 20;
    MEASURE(c_call, 4 * M);
    MEASURE(c_relay, 4 * M);
    MEASURE(send, 4 * M);
    MEASURE(send_class, 4 * M);
    MEASURE(send_super, 4 * M);
    MEASURE(send_nil, 4 * M);
    MEASURE(send_4_classes, 4 * M);
    MEASURE(send_256x32, 4 * M);
    MEASURE(responds_hit, M);
    MEASURE(responds_miss, M / 4);
    MEASURE(sel_register, M / 4);
    MEASURE(get_class, M);
    MEASURE(create_dispose, M / 4);
    MEASURE(alloc_init_release, M / 4);
    MEASURE(retain_release, M / 4);
    MEASURE(synchronized, M / 4);
    MEASURE(atomic_property, M / 4);
    MEASURE(throw_catch, M / 128);
#ifdef HAS_ARC
    if (!objc_initWeak(&weakVariable, value)) abort();
    ASSOCIATE(many[0], keys, value);
    for (int k = 0; k < 8; k++) ASSOCIATE(many[1], keys + k, value);
    MEASURE(autorelease, M / 4);
    MEASURE(weak_load, M / 4);
    MEASURE(weak_lifecycle, M / 16);
    MEASURE(assoc_get, M / 4);
    MEASURE(assoc_get_8_keys, M / 4);
    MEASURE(assoc_replace, M / 4);
    MEASURE(assoc_2_threads, M / 4);
    MEASURE(assoc_lifecycle, M / 128);
#endif
#ifndef OBJFW
    MEASURE(exchange, 4096);
    MEASURE(exchange_1000_subclasses, 512);
#endif
    MEASURE(class_create, 256);
    MEASURE(add_method_1000_subclasses, 32);
    return 0;
}
