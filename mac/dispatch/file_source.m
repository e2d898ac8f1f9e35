// Sources that watch a file, which Linux's libdispatch lacks. The real source merges flags, and inotify supplies them.
#define _GNU_SOURCE
#import "wrapping.h"
#include <fcntl.h>
#include <sys/inotify.h>
#include <sys/stat.h>

@interface RobjcFileSource : OS_dispatch_source {
@public
    dispatch_source_t _reader;
    uintptr_t _handle, _mask;
}
@end

@implementation RobjcFileSource
- (uintptr_t)robjc_handle { return _handle; }
- (uintptr_t)robjc_mask { return _mask; }

- (void)robjc_cancel {
    dispatch_source_cancel(_reader);
    [super robjc_cancel];
}

- (void)dealloc {
    dispatch_source_cancel(_reader);
    [_reader release];
    [super dealloc];
}
@end

static const uint32_t writes = IN_MODIFY | IN_CREATE | IN_DELETE | IN_MOVED_FROM | IN_MOVED_TO;

/// An open file outlives its last name, so inotify reports that as a change of attributes.
static uintptr_t readChanges(int events, int file, struct stat *known) {
    uint32_t seen = 0;
    _Alignas(struct inotify_event) char buffer[4096];
    for (ssize_t size; (size = read(events, buffer, sizeof buffer)) > 0;) {
        for (char *next = buffer; next < buffer + size;) {
            struct inotify_event *event = (void *)next;
            // An event with a name is about a folder's entry, and counts only if the list of entries has changed.
            seen |= event->len ? event->mask & writes & ~IN_MODIFY : event->mask;
            next += sizeof *event + event->len;
        }
    }
    struct stat before = *known;
    fstat(file, known);
    uintptr_t changes = (seen & writes ? DISPATCH_VNODE_WRITE : 0) | (seen & IN_MOVE_SELF ? DISPATCH_VNODE_RENAME : 0);
    if (known->st_size > before.st_size) changes |= DISPATCH_VNODE_EXTEND;
    if (known->st_nlink != before.st_nlink) return changes | DISPATCH_VNODE_LINK | (known->st_nlink ? 0 : DISPATCH_VNODE_DELETE);
    return changes | (seen & IN_ATTRIB ? DISPATCH_VNODE_ATTRIB : 0);
}

dispatch_source_t createFileSource(uintptr_t handle, uintptr_t mask, dispatch_queue_t queue) {
    char path[40];
    snprintf(path, sizeof path, "/proc/self/fd/%d", (int)handle);
    // The program may close its own descriptor while a change is being read.
    int file = open(path, O_PATH | O_CLOEXEC), events = inotify_init1(IN_NONBLOCK | IN_CLOEXEC);
    __block struct stat known;
    if (file < 0 || events < 0 || fstat(file, &known) != 0 || inotify_add_watch(events, path, writes | IN_ATTRIB | IN_MOVE_SELF) < 0) {
        close(file), close(events);
        return nil;
    }
    void *real = REAL(dispatch_source_create)(DISPATCH_SOURCE_TYPE_DATA_OR, 0, 0, unwrap(queue));
    RobjcFileSource *source = wrap(RobjcFileSource.class, real);
    source->_handle = handle, source->_mask = mask;
    source->_reader = dispatch_source_create(DISPATCH_SOURCE_TYPE_READ, (uintptr_t)events, 0, NULL);
    REAL(dispatch_retain)(real);
    dispatch_source_set_event_handler(source->_reader, ^{
        uintptr_t changes = readChanges(events, file, &known) & mask;
        if (changes) REAL(dispatch_source_merge_data)(real, changes);
    });
    dispatch_source_set_cancel_handler(source->_reader, ^{
        close(file), close(events);
        REAL(dispatch_release)(real);
    });
    dispatch_resume(source->_reader);
    return source;
}
