// A dispatch source reports the changes to a file or a folder that its mask asks for.
//@ abis: mac
//@ needs: arc blocks foundation
//@ no-tsan: libdispatch orders the threads, unseen by the sanitizer
#import <Foundation/Foundation.h>
#include <fcntl.h>
#include <sys/stat.h>

#include "check.h"

static void expect(const char *path, uintptr_t flag, void (^change)(void)) {
    int file = open(path, O_EVTONLY);
    dispatch_semaphore_t done = dispatch_semaphore_create(0);
    dispatch_source_t source = dispatch_source_create(DISPATCH_SOURCE_TYPE_VNODE, file, flag, dispatch_get_global_queue(0, 0));
    CHECK(source && dispatch_source_get_handle(source) == file && dispatch_source_get_mask(source) == flag);
    dispatch_source_set_event_handler(source, ^{
        CHECK_EQ(dispatch_source_get_data(source), flag);
        dispatch_source_cancel(source);
    });
    dispatch_source_set_cancel_handler(source, ^{
        close(file);
        dispatch_semaphore_signal(done);
    });
    dispatch_resume(source);
    change();
    dispatch_semaphore_wait(done, DISPATCH_TIME_FOREVER);
}

int main(void) {
    __block int file;
    unlink("first");
    expect(".", DISPATCH_VNODE_WRITE, ^{ file = creat("first", 0600); });
    expect("first", DISPATCH_VNODE_WRITE, ^{ CHECK_EQ(write(file, "a", 1), 1); });
    expect("first", DISPATCH_VNODE_EXTEND, ^{ CHECK_EQ(write(file, "b", 1), 1); });
    expect("first", DISPATCH_VNODE_ATTRIB, ^{ CHECK_EQ(chmod("first", 0400), 0); });
    expect("first", DISPATCH_VNODE_RENAME, ^{ CHECK_EQ(rename("first", "second"), 0); });
    expect("second", DISPATCH_VNODE_DELETE, ^{ CHECK_EQ(unlink("second"), 0); });
    CHECK(!dispatch_source_create(DISPATCH_SOURCE_TYPE_VNODE, -1, DISPATCH_VNODE_WRITE, NULL));
}
