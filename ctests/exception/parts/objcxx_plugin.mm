#include <exception>

#include "check.h"
#include <objc/runtime.h>

extern "C" id catch_in_cxx(id object) {
    try {
        @throw object;
    } catch (id caught) {
        CHECK(!std::uncaught_exception() && std::current_exception());
        return caught;
    }
}
