/* Signposts, as on a Mac where Instruments is not recording: they are off. */
#ifndef ROBJC_MAC_OS_SIGNPOST_H
#define ROBJC_MAC_OS_SIGNPOST_H
#pragma GCC system_header

#include <os/log.h>

typedef uint64_t os_signpost_id_t;
#define OS_SIGNPOST_ID_NULL ((os_signpost_id_t)0)
#define OS_SIGNPOST_ID_INVALID (~(os_signpost_id_t)0)
#define OS_SIGNPOST_ID_EXCLUSIVE ((os_signpost_id_t)0xEEEEB0B5B2B2EEEE)
#define OS_LOG_CATEGORY_POINTS_OF_INTEREST "PointsOfInterest"

#define os_signpost_enabled(log) ((void)(log), false)
#define os_signpost_id_generate(log) ((void)(log), OS_SIGNPOST_ID_NULL)
#define os_signpost_id_make_with_pointer(log, pointer) ((void)(log), (void)(pointer), OS_SIGNPOST_ID_NULL)
#define os_signpost_event_emit(log, identifier, ...) ((void)(log), (void)(identifier))
#define os_signpost_interval_begin os_signpost_event_emit
#define os_signpost_interval_end os_signpost_event_emit

#endif
