// What every header of XCTest needs.

#import <Foundation/Foundation.h>

#ifdef __cplusplus
#define XCT_EXPORT extern "C" __attribute__((visibility("default")))
#else
#define XCT_EXPORT extern __attribute__((visibility("default")))
#endif

#define XCT_NOESCAPE __attribute__((noescape))
#define XCT_UNAVAILABLE(message) __attribute__((unavailable(message)))

// The format of an optional message. It starts with a space, which is dropped, since an empty format draws a warning.
#define _XCT_MESSAGE(...) @" " __VA_ARGS__
