// Dyld's functions. A load maps and binds all its new images, then tells the callbacks of each, and then runs their
// initializers, libraries first. `dlopen` holds one recursive lock throughout, and the launch holds none.
#include <dlfcn.h>
#include <limits.h>
#include <pthread.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "dyld.h"

enum { MAC_RTLD_LOCAL = 0x4, MAC_RTLD_NOLOAD = 0x10, MAC_RTLD_NODELETE = 0x80 };
enum { S_MOD_INIT_FUNC_POINTERS = 0x9, S_INIT_FUNC_OFFSETS = 0x16 };
#define MAC_RTLD_NEXT ((void *)-1)
#define MAC_RTLD_DEFAULT ((void *)-2)

typedef void callback(const void *header, intptr_t slide);
struct callbacks { callback *functions[8]; unsigned count; };

static pthread_mutex_t lock = PTHREAD_RECURSIVE_MUTEX_INITIALIZER_NP;
static struct callbacks on_add, on_remove;
static __thread char error[PATH_MAX + 64];
static __thread bool has_error;
// The handle of LLVM's C++ runtime, which libSystem brings into every process.
static void *cxx_runtime;

static void take_lock(void) { pthread_mutex_lock(&lock); }
static void drop_lock(void) { pthread_mutex_unlock(&lock); }
static void reset_lock(void) { lock = (pthread_mutex_t)PTHREAD_RECURSIVE_MUTEX_INITIALIZER_NP; }
static void drop_lock_at_exit(int *unused) { drop_lock(); }
// An exception from an initializer lets go of the lock too.
#define HOLD_LOCK __attribute__((cleanup(drop_lock_at_exit))) int holding = (take_lock(), 0)

static void *fail(const char *subject, const char *reason) {
    snprintf(error, sizeof error, "%s: %s", subject, reason);
    has_error = true;
    return NULL;
}

static intptr_t slide(const struct image *image) { return (intptr_t)image->base - image->linked_at; }

static void tell(const struct callbacks *callbacks, const struct image *image) {
    for (unsigned i = 0, count = callbacks->count; i < count; i++) callbacks->functions[i](image->base, slide(image));
}

static struct image *loaded_from(const char *real_path) {
    EACH_IMAGE(image) {
        if (!strcmp(image->path, real_path)) return image;
    }
    return NULL;
}

static bool is_in(const char *folder, const char *name, char *real_path) {
    char path[PATH_MAX];
    snprintf(path, sizeof path, "%s/%s", folder, name);
    return realpath(path, real_path);
}

// `user` is the image whose run paths count.
static bool locate(const struct image *user, const char *name, char *real_path) {
    const char *folder = getenv("DYLD_LIBRARY_PATH");
    if (folder && is_in(folder, basename(name), real_path)) return true;
    if (strncmp(name, "@rpath/", 7)) return realpath(name, real_path);
    EACH_COMMAND(user, command)
        if (command->kind == LC_RPATH && is_in((char *)command + command->words[0], name + 7, real_path)) return true;
    return false;
}

static struct image *map_library(struct image *user, const char *name) {
    if (!strcmp(name, "/usr/lib/libSystem.B.dylib")) return NULL;
    char real_path[PATH_MAX];
    struct image *library = locate(user, name, real_path) ? loaded_from(real_path) ?: image_map(real_path) : NULL;
    if (!library) halt("%s needs %s, which is not found", user->path, name);
    // It stays for good, which spares counting its users.
    library->is_pinned = true;
    return library;
}

static void initialize(struct image *image) {
    if (!image || image->is_initialized) return;
    image->is_initialized = true;
    for (unsigned i = 0; i < image->library_count; i++) initialize(image->libraries[i]);
    EACH_SECTION(image, section) {
        void *start = slid(image, section->address);
        for (uint64_t i = 0; (section->flags & 0xff) == S_INIT_FUNC_OFFSETS && i < section->length / 4; i++)
            ((void (*)(void))(image->base + ((uint32_t *)start)[i]))();
        for (uint64_t i = 0; (section->flags & 0xff) == S_MOD_INIT_FUNC_POINTERS && i < section->length / 8; i++)
            ((void (**)(void))start)[i]();
    }
}

// `first` is newly mapped, so it and the libraries that it brings are the end of the list.
static void load(struct image *first) {
    struct image *last = first;
    for (struct image *image = first; image; last = image, image = image->next) {
        EACH_COMMAND(image, command) {
            if (command->kind != LC_LOAD_DYLIB) continue;
            if (image->library_count == sizeof image->libraries / sizeof(void *)) halt("%s has too many libraries", image->path);
            image->libraries[image->library_count++] = map_library(image, (char *)command + command->words[0]);
        }
    }
    for (struct image *image = first; image; image = image->next) fix_up(image), image_protect(image);
    for (struct image *image = first; image != last->next; image = image->next) tell(&on_add, image);
    initialize(first);
}

struct image *launch(const char *path) {
    pthread_atfork(take_lock, drop_lock, reset_lock);
    if (!(cxx_runtime = dlopen("libc++abi.so.1", RTLD_NOW))) halt("%s", dlerror());
    char real_path[PATH_MAX];
    struct image *executable = realpath(path, real_path) ? image_map(real_path) : NULL;
    if (!executable || !image_command(executable, LC_MAIN)) halt("%s is no x86-64 Mach-O executable", path);
    executable->is_pinned = true;
    load(executable);
    return executable;
}

static void *mac_dlopen(const char *path, int mode) {
    if (!path) return MAC_RTLD_DEFAULT;
    if (!strcmp(path, "/usr/lib/libc++abi.dylib")) return cxx_runtime;
    HOLD_LOCK;
    char real_path[PATH_MAX];
    if (!locate(images, path, real_path)) return fail(path, "no such file");
    struct image *known = loaded_from(real_path);
    if (!known && mode & MAC_RTLD_NOLOAD) return NULL;
    struct image *image = known ?: image_map(real_path);
    if (!image) return fail(path, "not a mach-o file");
    image->opens++;
    image->is_pinned |= mode & MAC_RTLD_NODELETE;
    image->is_local = mode & MAC_RTLD_LOCAL && (!known || image->is_local);
    if (!known) load(image);
    return image;
}

static int mac_dlclose(void *handle) {
    if (handle == MAC_RTLD_DEFAULT || handle == cxx_runtime) return 0;
    HOLD_LOCK;
    struct image *image = handle;
    if (!--image->opens && !image->is_pinned) tell(&on_remove, image), image_unmap(image);
    return 0;
}

static void *mac_dlsym(void *handle, const char *name) {
    void *found = handle == cxx_runtime      ? dlsym(handle, name)
                : handle == MAC_RTLD_DEFAULT ? flat_lookup(images, name)
                : handle == MAC_RTLD_NEXT    ? flat_lookup(image_containing(__builtin_return_address(0))->next, name)
                                             : image_export(handle, name);
    return found ?: fail(name, "symbol not found");
}

static char *mac_dlerror(void) { return has_error ? (has_error = false, error) : NULL; }

static int mac_dladdr(const void *address, Dl_info *info) {
    struct image *image = image_containing(address);
    if (!image) return 0;
    *info = (Dl_info){image->path, image->base};
    info->dli_sname = image_symbol_before(image, address, &info->dli_saddr);
    return 1;
}

static void mac_backtrace_symbols_fd(void *const *frames, int count, int file) {
    for (int i = 0; i < count; i++) {
        Dl_info info = {"???"};
        mac_dladdr(frames[i], &info);
        ptrdiff_t offset = (char *)frames[i] - (char *)info.dli_saddr;
        dprintf(file, "%-4d%-35s %p %s + %td\n", i, basename(info.dli_fname), frames[i], info.dli_sname ?: "0x0", offset);
    }
}

static uint32_t image_count(void) {
    uint32_t count = 0;
    EACH_IMAGE(image) count++;
    return count;
}

static const void *image_header(uint32_t index) {
    EACH_IMAGE(image) {
        if (!index--) return image->base;
    }
    return NULL;
}

static void add_callback(struct callbacks *callbacks, callback *function) {
    if (callbacks->count == sizeof callbacks->functions / sizeof function) halt("too many image callbacks");
    callbacks->functions[callbacks->count++] = function;
    // A callback cannot be taken back, so its image stays.
    image_containing(function)->is_pinned = true;
}

static void register_for_add(callback *function) {
    HOLD_LOCK;
    add_callback(&on_add, function);
    EACH_IMAGE(image) function(image->base, slide(image));
}

static void register_for_remove(callback *function) {
    HOLD_LOCK;
    add_callback(&on_remove, function);
}

const struct export dyld_exports[] = {
    {"_dyld_get_image_header", image_header},
    {"_dyld_image_count", image_count},
    {"_dyld_register_func_for_add_image", register_for_add},
    {"_dyld_register_func_for_remove_image", register_for_remove},
    {"backtrace_symbols_fd", mac_backtrace_symbols_fd},
    {"dladdr", mac_dladdr},
    {"dlclose", mac_dlclose},
    {"dlerror", mac_dlerror},
    {"dlopen", mac_dlopen},
    {"dlsym", mac_dlsym},
    {NULL},
};
