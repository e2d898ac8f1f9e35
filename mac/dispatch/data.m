// Data, and the reading and writing of it.
#import "wrapping.h"

@implementation OS_dispatch_data {
    // The bytes in one piece, once they have been asked for.
    void *_map;
    const void *_bytes;
}

// NSData's initializers are for its own storage.
- (instancetype)initWithReal:(void *)real {
    _real = real;
    return self;
}

- (void)dealloc {
    if (_map) REAL(dispatch_release)(_map);
    REAL(dispatch_release)(_real);
    [super dealloc];
}

- (void *)robjc_real { return _real; }
- (NSUInteger)length { return dispatch_data_get_size(self); }

- (const void *)bytes {
    @synchronized(self) {
        if (!_map) _map = REAL(dispatch_data_create_map)(_real, &_bytes, &(size_t){0});
        return _bytes;
    }
}
@end

@interface OS_dispatch_io : OS_dispatch_object <OS_dispatch_io>
@end
@implementation OS_dispatch_io
@end

static dispatch_data_t wrapData(void *real) { return real ? [[OS_dispatch_data alloc] initWithReal:real] : nil; }

// For data that libdispatch only lends to a block.
static dispatch_data_t wrapLent(void *real) {
    if (real) REAL(dispatch_retain)(real);
    return [wrapData(real) autorelease];
}

dispatch_data_t robjc_dispatch_data_empty(void) {
    static dispatch_data_t empty;
    static dispatch_once_t once;
    dispatch_once(&once, ^{ empty = wrapData(robjc_dispatch_symbol("_dispatch_data_empty")); });
    return empty;
}

dispatch_data_t dispatch_data_create(const void *buffer, size_t size, dispatch_queue_t queue, dispatch_block_t destructor) {
    return wrapData(REAL(dispatch_data_create)(buffer, size, unwrap(queue), destructor));
}

dispatch_data_t dispatch_data_create_concat(dispatch_data_t first, dispatch_data_t second) {
    return wrapData(REAL(dispatch_data_create_concat)(unwrap(first), unwrap(second)));
}

dispatch_data_t dispatch_data_create_map(dispatch_data_t data, const void **buffer, size_t *size) {
    return wrapData(REAL(dispatch_data_create_map)(unwrap(data), buffer, size));
}

dispatch_data_t dispatch_data_create_subrange(dispatch_data_t data, size_t offset, size_t length) {
    return wrapData(REAL(dispatch_data_create_subrange)(unwrap(data), offset, length));
}

size_t dispatch_data_get_size(dispatch_data_t data) { return REAL(dispatch_data_get_size)(unwrap(data)); }

bool dispatch_data_apply(dispatch_data_t data, DISPATCH_NOESCAPE dispatch_data_applier_t applier) {
    return REAL(dispatch_data_apply)(unwrap(data), ^(dispatch_data_t real, size_t offset, const void *buffer, size_t size) {
        return applier(wrapLent(real), offset, buffer, size);
    });
}

#define WITH_DATA(handler) ^(dispatch_data_t real, int error) { @autoreleasepool { handler(wrapLent(real), error); } }
#define WITH_PROGRESS(handler) \
    ^(bool done, dispatch_data_t real, int error) { @autoreleasepool { handler(done, wrapLent(real), error); } }
#define WITH_ERROR(cleanup) ^(int error) { @autoreleasepool { cleanup(error); } }

void dispatch_read(dispatch_fd_t file, size_t length, dispatch_queue_t queue, void (^handler)(dispatch_data_t, int)) {
    REAL(dispatch_read)(file, length, unwrap(queue), WITH_DATA(handler));
}

void dispatch_write(dispatch_fd_t file, dispatch_data_t data, dispatch_queue_t queue, void (^handler)(dispatch_data_t, int)) {
    REAL(dispatch_write)(file, unwrap(data), unwrap(queue), WITH_DATA(handler));
}

dispatch_io_t dispatch_io_create(dispatch_io_type_t type, dispatch_fd_t file, dispatch_queue_t queue, void (^cleanup)(int)) {
    return wrap([OS_dispatch_io class], REAL(dispatch_io_create)(type, file, unwrap(queue), cleanup ? WITH_ERROR(cleanup) : cleanup));
}

dispatch_io_t dispatch_io_create_with_path(dispatch_io_type_t type, const char *path, int flags, mode_t mode,
                                           dispatch_queue_t queue, void (^cleanup)(int)) {
    void *real = REAL(dispatch_io_create_with_path)(type, path, flags, mode, unwrap(queue), cleanup ? WITH_ERROR(cleanup) : cleanup);
    return wrap([OS_dispatch_io class], real);
}

void dispatch_io_read(dispatch_io_t channel, off_t offset, size_t length, dispatch_queue_t queue, dispatch_io_handler_t handler) {
    REAL(dispatch_io_read)(unwrap(channel), offset, length, unwrap(queue), WITH_PROGRESS(handler));
}

void dispatch_io_write(dispatch_io_t channel, off_t offset, dispatch_data_t data, dispatch_queue_t queue,
                       dispatch_io_handler_t handler) {
    REAL(dispatch_io_write)(unwrap(channel), offset, unwrap(data), unwrap(queue), WITH_PROGRESS(handler));
}

void dispatch_io_close(dispatch_io_t channel, dispatch_io_close_flags_t flags) { REAL(dispatch_io_close)(unwrap(channel), flags); }
void dispatch_io_set_high_water(dispatch_io_t channel, size_t bytes) { REAL(dispatch_io_set_high_water)(unwrap(channel), bytes); }
void dispatch_io_set_low_water(dispatch_io_t channel, size_t bytes) { REAL(dispatch_io_set_low_water)(unwrap(channel), bytes); }
