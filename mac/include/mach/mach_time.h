/* The Mach clocks. One tick is a nanosecond. */
#ifndef ROBJC_MAC_MACH_TIME_H
#define ROBJC_MAC_MACH_TIME_H
#pragma GCC system_header

#include <stdint.h>
#include <sys/cdefs.h>

typedef int kern_return_t;
#define KERN_SUCCESS 0

typedef struct mach_timebase_info {
    uint32_t numer;
    uint32_t denom;
} mach_timebase_info_data_t, *mach_timebase_info_t;

__BEGIN_DECLS

kern_return_t mach_timebase_info(mach_timebase_info_t info);
/* The absolute clock stops while the machine sleeps, and the continuous one does not. */
uint64_t mach_absolute_time(void);
uint64_t mach_approximate_time(void);
uint64_t mach_continuous_time(void);
kern_return_t mach_wait_until(uint64_t deadline);

__END_DECLS

#endif
