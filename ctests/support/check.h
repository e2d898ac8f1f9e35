/* Assertions for the tests. A failure prints its place and ends the program with status 1. */
#ifndef CHECK_H
#define CHECK_H

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#define FAIL(...) check_fail(__FILE__, __LINE__, __VA_ARGS__)

/* Variadic, because the preprocessor does not know that the commas of a message belong together. */
#define CHECK(...) ((__VA_ARGS__) ? (void)0 : FAIL("%s is false", #__VA_ARGS__))

/* For integers. */
#define CHECK_EQ(actual, expected) check_eq(__FILE__, __LINE__, #actual, (long long)(actual), (long long)(expected))

/* For C strings; either may be null. */
#define CHECK_STR(actual, expected) check_str(__FILE__, __LINE__, #actual, (actual), (expected))

__attribute__((noreturn, format(printf, 3, 4)))
static inline void check_fail(const char *file, int line, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    fprintf(stderr, "%s:%d: ", file, line);
    vfprintf(stderr, format, arguments);
    fputc('\n', stderr);
    va_end(arguments);
    _exit(1);
}

static inline void check_eq(const char *file, int line, const char *text, long long actual, long long expected) {
    if (actual != expected) check_fail(file, line, "%s is %lld, not %lld", text, actual, expected);
}

static inline void check_str(const char *file, int line, const char *text, const char *actual, const char *expected) {
    if (actual && expected ? strcmp(actual, expected) != 0 : actual != expected)
        check_fail(file, line, "%s is \"%s\", not \"%s\"", text, actual ? actual : "(null)", expected ? expected : "(null)");
}

/* A repeat count: `count`, or a fiftieth of it under Valgrind or an emulator. */
static inline long test_rounds(long count) {
    return getenv("TEST_SLOW") ? (count + 49) / 50 : count;
}

/* Output must survive an abort, and a fork must not print it twice. */
__attribute__((constructor(101)))
static void check_unbuffer_stdout(void) {
    setvbuf(stdout, NULL, _IONBF, 0);
}

#endif
