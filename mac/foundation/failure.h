// Reports a failure through an `NSError **`, which may be null.
#import <Foundation/Foundation.h>

static inline BOOL failWithCode(NSError **error, NSInteger code, NSString *reason) {
    if (error) *error = [NSError errorWithDomain:NSCocoaErrorDomain code:code userInfo:@{NSDebugDescriptionErrorKey: reason ?: @""}];
    return NO;
}

// `cause` is an errno. The path may be nil.
static inline BOOL failOnFile(NSError **error, int cause, NSString *path, BOOL writing) {
    NSInteger code = writing ? NSFileWriteUnknownError : NSFileReadUnknownError;
    if (cause == ENOENT) code = writing ? NSFileNoSuchFileError : NSFileReadNoSuchFileError;
    if (cause == EACCES || cause == EPERM) code = writing ? NSFileWriteNoPermissionError : NSFileReadNoPermissionError;
    if (cause == EEXIST) code = NSFileWriteFileExistsError;
    NSMutableDictionary *info = [NSMutableDictionary dictionary];
    info[NSUnderlyingErrorKey] = [NSError errorWithDomain:NSPOSIXErrorDomain code:cause userInfo:nil];
    info[NSLocalizedDescriptionKey] = [NSString stringWithFormat:@"%@: %s", path ?: @"file", strerror(cause)];
    if (path) info[NSFilePathErrorKey] = path;
    if (error) *error = [NSError errorWithDomain:NSCocoaErrorDomain code:code userInfo:info];
    return NO;
}
