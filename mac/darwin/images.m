// Darwin's list of loaded images, from glibc's. The program comes first in both.
#define _GNU_SOURCE
#include <limits.h>
#include <link.h>
#include <mach-o/dyld.h>
#include <pthread.h>
#include <string.h>
#include <unistd.h>

static char programPath[PATH_MAX];

static void readProgramPath(void) {
    if (readlink("/proc/self/exe", programPath, sizeof programPath - 1) < 0) programPath[0] = 0;
}

typedef struct {
    uint32_t wanted, passed;
    const char *name;
    intptr_t slide;
} Search;

static int visit(struct dl_phdr_info *image, size_t size, void *context) {
    Search *search = context;
    if (search->passed++ != search->wanted) return 0;
    search->name = image->dlpi_name, search->slide = (intptr_t)image->dlpi_addr;
    return 1;
}

static Search find(uint32_t index) {
    Search search = {.wanted = index};
    dl_iterate_phdr(visit, &search);
    return search;
}

uint32_t _dyld_image_count(void) { return find(UINT32_MAX).passed; }
intptr_t _dyld_get_image_vmaddr_slide(uint32_t index) { return find(index).slide; }

const char *_dyld_get_image_name(uint32_t index) {
    static pthread_once_t once = PTHREAD_ONCE_INIT;
    pthread_once(&once, readProgramPath);
    return index ? find(index).name : programPath;
}

int _NSGetExecutablePath(char *buffer, uint32_t *size) {
    const char *path = _dyld_get_image_name(0);
    if (strlen(path) >= *size) return *size = (uint32_t)strlen(path) + 1, -1;
    strcpy(buffer, path);
    return 0;
}
