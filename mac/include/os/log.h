/* Unified logging. Messages go to NSLog, but for those of the info and debug levels, which a Mac does not keep either. */
#ifndef ROBJC_MAC_OS_LOG_H
#define ROBJC_MAC_OS_LOG_H
#pragma GCC system_header

#include <os/object.h>
#include <stdbool.h>
#include <stdint.h>

#if OS_OBJECT_USE_OBJC
OS_OBJECT_DECL(os_log);
#else
typedef struct os_log_s *os_log_t;
#endif

typedef uint8_t os_log_type_t;
enum {
    OS_LOG_TYPE_DEFAULT = 0x00,
    OS_LOG_TYPE_INFO = 0x01,
    OS_LOG_TYPE_DEBUG = 0x02,
    OS_LOG_TYPE_ERROR = 0x10,
    OS_LOG_TYPE_FAULT = 0x11,
};

__BEGIN_DECLS
os_log_t os_log_create(const char *subsystem, const char *category) OS_OBJECT_RETURNS_RETAINED;
bool os_log_type_enabled(os_log_t log, os_log_type_t type);

os_log_t robjc_os_log_shared(bool enabled);
void robjc_os_log(os_log_t log, const char *format, ...);
__END_DECLS

#define OS_LOG_DEFAULT robjc_os_log_shared(true)
#define OS_LOG_DISABLED robjc_os_log_shared(false)

#define os_log_with_type(log, type, ...) \
    __extension__({ \
        os_log_t robjc_log_ = (log); \
        if (os_log_type_enabled(robjc_log_, (type))) robjc_os_log(robjc_log_, __VA_ARGS__); \
    })
#define os_log(log, ...) os_log_with_type(log, OS_LOG_TYPE_DEFAULT, __VA_ARGS__)
#define os_log_info(log, ...) os_log_with_type(log, OS_LOG_TYPE_INFO, __VA_ARGS__)
#define os_log_debug(log, ...) os_log_with_type(log, OS_LOG_TYPE_DEBUG, __VA_ARGS__)
#define os_log_error(log, ...) os_log_with_type(log, OS_LOG_TYPE_ERROR, __VA_ARGS__)
#define os_log_fault(log, ...) os_log_with_type(log, OS_LOG_TYPE_FAULT, __VA_ARGS__)
#define os_log_info_enabled(log) os_log_type_enabled(log, OS_LOG_TYPE_INFO)
#define os_log_debug_enabled(log) os_log_type_enabled(log, OS_LOG_TYPE_DEBUG)

#endif
