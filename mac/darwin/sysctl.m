// The names of sysctlbyname that have a counterpart on Linux.
#include <errno.h>
#include <stdint.h>
#include <string.h>
#include <sys/sysctl.h>
#include <sys/utsname.h>
#include <unistd.h>

static int fail(int error) {
    errno = error;
    return -1;
}

// With no buffer, the caller asks for the size.
static int answer(const void *fact, size_t factSize, void *value, size_t *size) {
    if (value && *size < factSize) return fail(ENOMEM);
    if (value) memcpy(value, fact, factSize);
    *size = factSize;
    return 0;
}

int sysctlbyname(const char *name, void *value, size_t *size, void *newValue, size_t newSize) {
    if (newValue) return fail(EPERM);
    if (!size) return fail(EINVAL);
    struct utsname system;
    uname(&system);
    int32_t processors = (int32_t)sysconf(_SC_NPROCESSORS_ONLN);
    int64_t page = sysconf(_SC_PAGESIZE), memory = page * sysconf(_SC_PHYS_PAGES);
    const struct { const char *name; const void *fact; size_t size; } facts[] = {
        {"hw.activecpu", &processors, sizeof processors},
        {"hw.logicalcpu", &processors, sizeof processors},
        {"hw.ncpu", &processors, sizeof processors},
        {"hw.memsize", &memory, sizeof memory},
        {"hw.pagesize", &page, sizeof page},
        {"hw.machine", system.machine, strlen(system.machine) + 1},
        {"hw.model", system.machine, strlen(system.machine) + 1},
        {"kern.hostname", system.nodename, strlen(system.nodename) + 1},
        {"kern.osrelease", system.release, strlen(system.release) + 1},
        {"kern.ostype", system.sysname, strlen(system.sysname) + 1},
        {"kern.osversion", system.version, strlen(system.version) + 1},
    };
    for (size_t i = 0; i < sizeof facts / sizeof *facts; i++) {
        if (strcmp(name, facts[i].name) == 0) return answer(facts[i].fact, facts[i].size, value, size);
    }
    return fail(ENOENT);
}
