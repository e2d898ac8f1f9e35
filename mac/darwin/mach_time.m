// The Mach clocks, on Linux's.
#include <errno.h>
#include <mach/mach_time.h>
#include <time.h>

static const uint64_t nanosecondsPerSecond = 1000000000;

static uint64_t readClock(clockid_t clock) {
    struct timespec now;
    clock_gettime(clock, &now);
    return (uint64_t)now.tv_sec * nanosecondsPerSecond + (uint64_t)now.tv_nsec;
}

kern_return_t mach_timebase_info(mach_timebase_info_t info) {
    *info = (mach_timebase_info_data_t){.numer = 1, .denom = 1};
    return KERN_SUCCESS;
}

uint64_t mach_absolute_time(void) { return readClock(CLOCK_MONOTONIC); }
uint64_t mach_approximate_time(void) { return readClock(CLOCK_MONOTONIC_COARSE); }
uint64_t mach_continuous_time(void) { return readClock(CLOCK_BOOTTIME); }

kern_return_t mach_wait_until(uint64_t deadline) {
    struct timespec until = {deadline / nanosecondsPerSecond, deadline % nanosecondsPerSecond};
    while (clock_nanosleep(CLOCK_MONOTONIC, TIMER_ABSTIME, &until, NULL) == EINTR) {}
    return KERN_SUCCESS;
}
