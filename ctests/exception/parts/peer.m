/* Built once per ABI, with PEER naming the one function. */
#include <objc/runtime.h>

/* Throws `object`, or else catches what `body` throws, after a rethrow and a @finally, and returns it. */
id PEER(id object, void (*body)(void), int *finallyCount) {
    if (object) @throw object;
    @try {
        @try {
            body();
        } @catch (id caught) {
            @throw;
        } @finally {
            ++*finallyCount;
        }
    } @catch (id caught) {
        return caught;
    }
    return nil;
}
