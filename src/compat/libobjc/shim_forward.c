/* Passes a message to -forward:: with its arguments in the frame that __builtin_apply takes, and returns the frame of
 * results that comes back. Those built-ins are gcc's alone: built by another compiler, both frames are null. */
#include <stddef.h>

#ifdef __linux__

#ifdef __clang__
#define ARGUMENT_FRAME() NULL
#define RETURN_FRAME(frame) (void)(frame)
#else
#define ARGUMENT_FRAME() __builtin_apply_args()
#define RETURN_FRAME(frame) __builtin_return(frame)
#endif

typedef void *Handler(void *receiver, void *handler_selector, void *selector, void *arguments);

void *sel_registerName(const char *name);
signed char __objc_responds_to(void *receiver, void *selector);
Handler *objc_msg_lookup(void *receiver, void *selector);

static void *pass_on(void *receiver, void *selector, void *arguments) {
    void *forward = sel_registerName("forward::"), *refuse = sel_registerName("doesNotRecognize:");
    if (__objc_responds_to(receiver, forward))
        return objc_msg_lookup(receiver, forward)(receiver, forward, selector, arguments);
    objc_msg_lookup(receiver, refuse)(receiver, refuse, selector, NULL);
    return NULL;
}

void *robjc_gcc_forward(void *receiver, void *selector, ...) {
    void *results = pass_on(receiver, selector, ARGUMENT_FRAME());
    if (results) RETURN_FRAME(results);
    return NULL;
}

/* The frame holds the address of the result, so whoever applies it fills that in. */
void *robjc_gcc_forward_stret(void *result, void *receiver, void *selector, ...) {
    pass_on(receiver, selector, ARGUMENT_FRAME());
    return result;
}

#endif
