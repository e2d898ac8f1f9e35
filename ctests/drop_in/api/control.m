// Exceptions, forwarding, locks and threads.
#include <objc/objc-exception.h>
#include <objc/objc-sync.h>
#include <objc/thr.h>
#include <pthread.h>
#include <semaphore.h>

#include "subjects.h"

static objc_mutex_t mutex;
static objc_condition_t condition;
static int has_run;
static sem_t ended;

static void note_end(void *unused) { sem_post(&ended); }

@interface Worker : Object
@end

@implementation Worker
+ (void)work:(id)argument {
    SHOW(objc_mutex_lock(mutex));
    SHOW_TEXT(object_getClassName(argument));
    SHOW(objc_thread_get_data());
    has_run = 1;
    SHOW(objc_condition_signal(condition));
    objc_mutex_unlock(mutex);
    pthread_key_t key;
    pthread_key_create(&key, note_end);
    pthread_setspecific(key, &ended);
    objc_thread_exit();
    puts("the thread went on");
}
@end

static int match_all(Class class, id exception) {
    printf("matching %s\n", spell(class));
    return 1;
}

static void throw_back(id object) { objc_exception_throw(object); }

static void show_catch(void (*thrower)(id), id object) {
    @try {
        thrower(object);
    } @catch (Varied *caught) {
        printf("Varied handler, %d\n", caught == object);
    } @catch (Base *caught) {
        printf("Base handler, %d\n", caught == object);
    } @catch (id caught) {
        printf("id handler, %d\n", caught == object);
    } @finally {
        puts("finally");
    }
}

static void show_exceptions(id base) {
    id thrown[] = {base, @"text", (id)CLASS(Base), nil};
    for (unsigned i = 0; i < COUNT(thrown); i++) show_catch(throw_back, thrown[i]);
    objc_exception_matcher matcher = objc_setExceptionMatcher(match_all);
    show_catch(throw_back, base);
    SHOW(objc_setExceptionMatcher(matcher) == match_all);
    SHOW(matcher(CLASS(Object), base) * 100 + matcher(CLASS(Bare), base) * 10 + matcher(Nil, base));
    objc_uncaught_exception_handler handler = objc_setUncaughtExceptionHandler(throw_back);
    SHOW(objc_setUncaughtExceptionHandler(handler) == throw_back);
    objc_setEnumerationMutationHandler(throw_back);
    @try {
        objc_enumerationMutation(base);
    } @catch (id caught) {
        SHOW(caught == base);
    }
}

static int forwarded(id self, SEL _cmd) { return strlen(sel_getName(_cmd)); }

static IMP forward_one(SEL selector) { return (IMP)forwarded; }

static IMP forward_two(id receiver, SEL selector) {
    printf("forwarding %s for %s\n", sel_getName(selector), receiver ? object_getClassName(receiver) : "nobody");
    return NULL;
}

static void show_forwarding(id base) {
    __objc_msg_forward = forward_one;
    __objc_msg_forward2 = forward_two;
    SHOW(ask(base, @selector(absent)) + ask(base, @selector(absent)) + ask(CLASS(Base), @selector(absent)));
    SHOW(class_getMethodImplementation(CLASS(Base), @selector(absent)) == (IMP)forwarded);
    SHOW(objc_msg_lookup_super(&(struct objc_super){base, CLASS(Object)}, @selector(absent)) == (IMP)forwarded);
}

static void show_locks(id object) {
    SHOW(objc_sync_exit(object));
    SHOW(objc_sync_enter(object) + objc_sync_enter(object) + objc_sync_enter(nil));
    SHOW(objc_sync_exit(object) + objc_sync_exit(object) + objc_sync_exit(nil));
    SHOW(objc_mutex_unlock(mutex));
    SHOW(objc_condition_wait(condition, mutex));
    SHOW(objc_mutex_trylock(mutex));
    SHOW(objc_mutex_lock(mutex));
    SHOW(mutex->depth == 2 && mutex->owner == objc_thread_id());
    SHOW(objc_condition_wait(condition, mutex));
    SHOW(objc_mutex_unlock(mutex));
    SHOW(objc_mutex_unlock(mutex));
    SHOW(objc_mutex_lock(NULL) + objc_mutex_trylock(NULL) + objc_mutex_unlock(NULL) + objc_mutex_deallocate(NULL));
    SHOW(objc_condition_signal(NULL) + objc_condition_broadcast(NULL) + objc_condition_deallocate(NULL));
}

static int became_threaded;

static void note_threads(void) { became_threaded++; }

static void show_threads(id argument) {
    SHOW(__objc_init_thread_system());
    SHOW(objc_set_thread_callback(note_threads) == NULL);
    SHOW(objc_thread_set_data(&has_run));
    SHOW(objc_thread_get_data() == &has_run);
    SHOW(objc_thread_set_priority(OBJC_THREAD_BACKGROUND_PRIORITY));
    SHOW(objc_thread_get_priority());
    sem_init(&ended, 0, 0);
    objc_mutex_lock(mutex);
    objc_thread_t thread = objc_thread_detach(@selector(work:), (id)CLASS(Worker), argument);
    SHOW(thread && thread != objc_thread_id());
    objc_thread_yield();
    while (!has_run) objc_condition_wait(condition, mutex);
    SHOW(objc_mutex_unlock(mutex));
    sem_wait(&ended);
    SHOW(became_threaded);
    objc_thread_add();
    objc_thread_remove();
}

void show_control(void) {
    id base = class_createInstance(CLASS(Base), 0);
    show_exceptions(base);
    show_forwarding(base);
    mutex = objc_mutex_allocate();
    condition = objc_condition_allocate();
    show_locks(base);
    show_threads(base);
    SHOW(objc_condition_broadcast(condition));
    SHOW(objc_condition_deallocate(condition));
    SHOW(objc_mutex_deallocate(mutex));
    object_dispose(base);
}
