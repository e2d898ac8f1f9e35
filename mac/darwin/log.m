// os_log, and the counting of system objects.
#import <Foundation/NSString.h>
#include <errno.h>
#include <objc/objc-arc.h>
#include <os/log.h>
#include <string.h>

@interface OS_os_log : NSObject <OS_os_log> {
@public
    NSString *_prefix;
}
@end

@implementation OS_os_log
- (void)dealloc {
    [_prefix release];
    [super dealloc];
}
@end

static os_log_t defaultLog, disabledLog;

void *os_retain(void *object) { return objc_retain(object); }
void os_release(void *object) { objc_release(object); }

os_log_t os_log_create(const char *subsystem, const char *category) {
    OS_os_log *log = [OS_os_log new];
    @autoreleasepool {
        log->_prefix = [[NSString alloc] initWithFormat:@"[%@:%@] ", @(subsystem), @(category)];
    }
    return log;
}

os_log_t robjc_os_log_shared(bool enabled) {
    os_log_t *shared = enabled ? &defaultLog : &disabledLog;
    @synchronized([OS_os_log class]) {
        if (!*shared) *shared = [OS_os_log new];
        return *shared;
    }
}

bool os_log_type_enabled(os_log_t log, os_log_type_t type) {
    return log && log != robjc_os_log_shared(false) && type != OS_LOG_TYPE_INFO && type != OS_LOG_TYPE_DEBUG;
}

// NSLog's form of a format: without annotations such as {public}, and with %m spelled out.
static NSString *plainFormat(NSString *format, int error) {
    NSMutableString *plain = [NSMutableString string];
    NSUInteger length = format.length;
    for (NSUInteger at = 0; at < length; at++) {
        unichar character = [format characterAtIndex:at];
        unichar next = at + 1 < length ? [format characterAtIndex:at + 1] : 0;
        if (character == '%' && next == 'm') {
            [plain appendString:@(strerror(error))];
            at++;
            continue;
        }
        [plain appendString:[NSString stringWithCharacters:&character length:1]];
        if (character == '%' && next == '%') {
            [plain appendString:@"%"];
            at++;
        } else if (character == '%' && next == '{') {
            while (at + 1 < length && [format characterAtIndex:at] != '}') at++;
        }
    }
    return plain;
}

void robjc_os_log(os_log_t log, const char *format, ...) {
    int error = errno;
    va_list arguments;
    va_start(arguments, format);
    @autoreleasepool {
        NSString *message = [[NSString alloc] initWithFormat:plainFormat(@(format), error) arguments:arguments];
        NSLog(@"%@%@", ((OS_os_log *)log)->_prefix ?: @"", [message autorelease]);
    }
    va_end(arguments);
    errno = error;
}
