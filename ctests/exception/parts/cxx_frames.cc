#include <exception>

#include "check.h"

namespace {
struct Witness {
    void (*log)(const char *);
    ~Witness() { log("destructor"); }
};
}

extern "C" void throw_int(int value) { throw value; }

extern "C" int uncaught_count(void) { return std::uncaught_exceptions(); }

extern "C" void with_destructor(void (*body)(void), void (*log)(const char *)) {
    Witness witness{log};
    body();
}

/* The int that `body` throws, or -1 for anything else, which is rethrown if asked. */
extern "C" int with_catch(void (*body)(void), int rethrows) {
    try {
        body();
    } catch (int value) {
        return value;
    } catch (...) {
        CHECK_EQ(std::uncaught_exceptions(), 0);
        if (rethrows) throw;
        return -1;
    }
    return 0;
}
