// libSystem's keys, thread-local variables and ways to wait, on glibc's.
#include <errno.h>
#include <limits.h>
#include <linux/futex.h>
#include <pthread.h>
#include <semaphore.h>
#include <stdlib.h>
#include <string.h>
#include <sys/syscall.h>
#include <unistd.h>

#include "dyld.h"

enum { S_THREAD_LOCAL_REGULAR = 0x11, S_THREAD_LOCAL_ZEROFILL = 0x12 };
enum { UL_COMPARE_AND_WAIT = 1, ULF_WAKE_ALL = 1 << 8, ULF_NO_ERRNO = 1 << 24 };
enum { MAC_CANCEL_DISABLE = 0, MAC_CANCEL_ENABLE = 1 };

// One thread's copy of one image's variables.
struct variables { struct variables *next; struct image *image; _Alignas(16) char bytes[]; };
struct descriptor { void *function; uint64_t key, offset; };

// The oldest key, so that the variables are freed before a program's destructors run, as they may be on a Mac.
static pthread_key_t variables_key;

static void free_variables(void *list) {
    for (struct variables *next, *variables = list; variables; variables = next) next = variables->next, free(variables);
}

void prepare_threads(void) { pthread_key_create(&variables_key, free_variables); }

__attribute__((noinline)) static char *variables_of(struct image *image) {
    struct variables *first = pthread_getspecific(variables_key);
    for (struct variables *variables = first; variables; variables = variables->next)
        if (variables->image == image) return variables->bytes;
    char *start = NULL, *end = NULL;
    EACH_SECTION(image, section) {
        if ((section->flags & 0xff) != S_THREAD_LOCAL_REGULAR && (section->flags & 0xff) != S_THREAD_LOCAL_ZEROFILL) continue;
        start = start ?: slid(image, section->address);
        end = slid(image, section->address) + section->length;
    }
    if (!start) halt("%s has no thread-local variables", image->path);
    struct variables *variables = malloc(sizeof *variables + (end - start));
    *variables = (struct variables){first, image};
    pthread_setspecific(variables_key, variables);
    return memcpy(variables->bytes, start, end - start);
}

// Its callers expect it to keep every general register.
__attribute__((no_caller_saved_registers, force_align_arg_pointer, target("general-regs-only")))
static void *variable_address(struct descriptor *descriptor) {
    return variables_of(image_containing(descriptor)) + descriptor->offset;
}

static void at_thread_exit(void (*function)(void *), void *argument) {
    extern int __cxa_thread_atexit_impl(void (*)(void *), void *, void *);
    __cxa_thread_atexit_impl(function, argument, &variables_key);
}

static int key_create(unsigned long *wide_key, void (*destructor)(void *)) {
    pthread_key_t key = 0;
    int error = pthread_key_create(&key, destructor);
    *wide_key = key;
    return error;
}

static int set_cancel_state(int state, int *old_state) {
    int old, error = pthread_setcancelstate(state == MAC_CANCEL_ENABLE ? PTHREAD_CANCEL_ENABLE : PTHREAD_CANCEL_DISABLE, &old);
    if (old_state) *old_state = old == PTHREAD_CANCEL_ENABLE ? MAC_CANCEL_ENABLE : MAC_CANCEL_DISABLE;
    return error;
}

static int is_main_thread(void) { return gettid() == getpid(); }

static int futex(uint32_t operation, uint32_t *word, int linux_operation, uint32_t value) {
    if ((operation & ~ULF_WAKE_ALL) != (UL_COMPARE_AND_WAIT | ULF_NO_ERRNO)) halt("no ulock operation %#x", operation);
    int saved = errno, result = syscall(SYS_futex, word, linux_operation, value, NULL) < 0 && errno == EINTR ? -EINTR : 0;
    errno = saved;
    return result;
}

static int ulock_wait(uint32_t operation, uint32_t *word, uint64_t expected, uint32_t microseconds) {
    if (microseconds) halt("no ulock timeouts");
    return futex(operation, word, FUTEX_WAIT_PRIVATE, expected);
}

static int ulock_wake(uint32_t operation, uint32_t *word, uint64_t thread) {
    return futex(operation, word, FUTEX_WAKE_PRIVATE, operation & ULF_WAKE_ALL ? INT_MAX : 1);
}

// Rust's standard library parks a thread on a semaphore of libdispatch.
static sem_t *semaphore_create(long value) {
    sem_t *semaphore = malloc(sizeof *semaphore);
    sem_init(semaphore, 0, value);
    return semaphore;
}

static long semaphore_wait(sem_t *semaphore, uint64_t deadline) {
    if (deadline != UINT64_MAX) halt("no semaphore timeouts");
    while (sem_wait(semaphore)) continue;
    return 0;
}

const struct export thread_exports[] = {
    {"__ulock_wait", ulock_wait},
    {"__ulock_wake", ulock_wake},
    {"_tlv_atexit", at_thread_exit},
    {"_tlv_bootstrap", variable_address},
    {"dispatch_release", free},
    {"dispatch_semaphore_create", semaphore_create},
    {"dispatch_semaphore_signal", sem_post},
    {"dispatch_semaphore_wait", semaphore_wait},
    {"pthread_atfork", pthread_atfork},
    {"pthread_key_create", key_create},
    {"pthread_main_np", is_main_thread},
    {"pthread_setcancelstate", set_cancel_state},
    {NULL},
};
