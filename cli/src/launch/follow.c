/* Keeps a recording going when a program starts another with an environment of its own making, as `env -i` does.
 *
 * The tool preloads this library, and repeats each of its settings NAME=value as ROBJC_KEEP_NAME=value. Every way to
 * start a program is wrapped here, and puts back the settings that the new environment lacks. The wrappers of exec
 * allocate only on the stack, since they may run after vfork. */
#define _GNU_SOURCE
#include <dlfcn.h>
#include <errno.h>
#include <spawn.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/shm.h>
#include <unistd.h>

#define KEEP "ROBJC_KEEP_"
#define KEEP_LENGTH (sizeof KEEP - 1)
#define MOST_SETTINGS 16

/* The start of `Ring` in the runtime's ring.rs. */
struct ring {
    pid_t reader;
    _Atomic _Bool has_gap;
};

static struct ring *ring;
static int segment;
static const char *own_path;

/* Copies of the ROBJC_KEEP_ entries, since programs overwrite their environment. */
static char *settings[MOST_SETTINGS];
static size_t setting_count, setting_bytes;

#define WRAPPED(X) X(execve) X(execvpe) X(execveat) X(fexecve) X(posix_spawn) X(posix_spawnp) X(system) X(popen)
typedef char *const List[];
extern int execveat(int, const char *, List, List, int);
#define DECLARE(name) static __typeof__(name) *next_##name;
WRAPPED(DECLARE)

/* The constructor of another library may start a program before this one has run. */
__attribute__((constructor)) static void set_up(void) {
    if (next_execve) return;
    int saved_errno = errno;
#define FIND(name) next_##name = dlsym(RTLD_NEXT, #name);
    WRAPPED(FIND)
    for (char **entry = environ; entry && *entry && setting_count < MOST_SETTINGS; entry++) {
        char *copy = strncmp(*entry, KEEP, KEEP_LENGTH) || !strchr(*entry, '=') ? NULL : strdup(*entry);
        if (!copy) continue;
        settings[setting_count++] = copy;
        setting_bytes += strlen(copy) + 2;
    }
    const char *name = getenv("ROBJC_RECORD");
    if (!name) name = getenv("ROBJC_PROBE_LOG");
    pid_t reader;
    Dl_info info;
    if (name && sscanf(name, "%d:%d", &segment, &reader) == 2 && dladdr(&ring, &info)) {
        struct ring *found = shmat(segment, NULL, 0);
        if (found != (void *)-1 && found->reader == reader) ring = found;
        own_path = info.dli_fname;
    }
    errno = saved_errno;
}

/* After a change of user, root or namespace, a new program may be unable to reach the ring or the libraries. */
static void note_gap_if_cut_off(void) {
    struct shmid_ds status;
    if (!ring) return;
    if (shmctl(segment, IPC_STAT, &status) || (geteuid() && geteuid() != status.shm_perm.uid) ||
        geteuid() != getuid() || getegid() != getgid() || access(own_path, R_OK))
        ring->has_gap = 1;
}

static size_t count(List list) {
    size_t n = 0;
    while (list && list[n]) n++;
    return n;
}

/* The entry with the name of `setting`, or the null that ends the list. */
static char **find(char **list, const char *setting) {
    size_t length = strcspn(setting, "=") + 1;
    while (*list && strncmp(*list, setting, length)) list++;
    return list;
}

/* The loader's variables are lists, in which the program's own items go on working. */
static int is_list(const char *entry) { return !strncmp(entry, "LD_", 3) || !strncmp(entry, "ASAN_", 5); }

static size_t room_for_lists(List given) {
    size_t bytes = setting_bytes + 1;
    for (; given && *given; given++) bytes += is_list(*given) ? strlen(*given) : 0;
    return bytes;
}

/* Fills `list`, which is zeroed, with `given` and the settings. Returns whether any was missing. */
static int restore(List given, char **list, char *text) {
    int was_missing = 0;
    for (size_t i = 0; given && given[i]; i++) list[i] = given[i];
    for (size_t i = 0; i < setting_count; i++) {
        char **keep = find(list, settings[i]);
        /* A nested run of the tool has settings of its own. */
        if (*keep && strcmp(*keep, settings[i])) continue;
        *keep = settings[i];
        char *setting = settings[i] + KEEP_LENGTH, *value = strchr(setting, '=') + 1, **entry = find(list, setting);
        if (*entry && (!is_list(setting) || strstr(*entry, value))) continue;
        was_missing = 1;
        if (*entry && strchr(*entry, '=')[1]) {
            setting = text;
            text = stpcpy(stpcpy(stpcpy(text, *entry), ":"), value) + 1;
        }
        *entry = setting;
    }
    note_gap_if_cut_off();
    return was_missing;
}

/* Declares `restored`: the environment `given`, with the settings. */
#define RESTORE(given)                                                                                                 \
    set_up();                                                                                                          \
    char *restored[count(given) + 2 * setting_count + 1], text[room_for_lists(given)];                                 \
    memset(restored, 0, sizeof restored);                                                                              \
    __attribute__((unused)) int was_missing = restore(given, restored, text)

int execve(const char *path, List arguments, List environment) {
    RESTORE(environment);
    return next_execve(path, arguments, restored);
}

int execvpe(const char *file, List arguments, List environment) {
    RESTORE(environment);
    return next_execvpe(file, arguments, restored);
}

int execveat(int folder, const char *path, List arguments, List environment, int flags) {
    RESTORE(environment);
    return next_execveat(folder, path, arguments, restored, flags);
}

int fexecve(int file, List arguments, List environment) {
    RESTORE(environment);
    return next_fexecve(file, arguments, restored);
}

int execv(const char *path, List arguments) { return execve(path, arguments, environ); }
int execvp(const char *file, List arguments) { return execvpe(file, arguments, environ); }

#define SPAWN(name)                                                                                                    \
    int name(pid_t *pid, const char *path, const posix_spawn_file_actions_t *actions,                                  \
             const posix_spawnattr_t *attributes, List arguments, List environment) {                                  \
        RESTORE(environment);                                                                                          \
        return next_##name(pid, path, actions, attributes, arguments, restored);                                       \
    }
SPAWN(posix_spawn)
SPAWN(posix_spawnp)

#define LISTED(name, function, environment)                                                                            \
    int name(const char *path, const char *first, ...) {                                                               \
        va_list rest;                                                                                                  \
        size_t n = 1;                                                                                                  \
        va_start(rest, first);                                                                                         \
        while (va_arg(rest, char *)) n++;                                                                              \
        va_end(rest);                                                                                                  \
        char *arguments[n + 1];                                                                                        \
        arguments[0] = (char *)first;                                                                                  \
        va_start(rest, first);                                                                                         \
        for (size_t i = 1; i <= n; i++) arguments[i] = va_arg(rest, char *);                                           \
        char **given = environment;                                                                                    \
        va_end(rest);                                                                                                  \
        return function(path, arguments, given);                                                                       \
    }
LISTED(execl, execve, environ)
LISTED(execlp, execvpe, environ)
LISTED(execle, execve, va_arg(rest, char **))

/* system and popen take no environment, so the process's own gets the settings back. */
static void restore_own(void) {
    RESTORE(environ);
    for (char **entry = restored; was_missing && *entry; entry++) {
        int is_ours = is_list(*entry) || !strncmp(*entry, "ROBJC_", 6);
        char *copy = is_ours ? strdup(*entry) : NULL;
        if (copy) putenv(copy);
    }
}

int system(const char *command) {
    restore_own();
    return next_system(command);
}

FILE *popen(const char *command, const char *mode) {
    restore_own();
    return next_popen(command, mode);
}
