/* Quality-of-service classes. Linux's scheduler does not know them. */
#ifndef ROBJC_MAC_SYS_QOS_H
#define ROBJC_MAC_SYS_QOS_H
#pragma GCC system_header

typedef enum {
    QOS_CLASS_USER_INTERACTIVE = 0x21,
    QOS_CLASS_USER_INITIATED = 0x19,
    QOS_CLASS_DEFAULT = 0x15,
    QOS_CLASS_UTILITY = 0x11,
    QOS_CLASS_BACKGROUND = 0x09,
    QOS_CLASS_UNSPECIFIED = 0x00
} qos_class_t;
#define QOS_MIN_RELATIVE_PRIORITY (-15)

static __inline__ qos_class_t qos_class_self(void) { return QOS_CLASS_DEFAULT; }
static __inline__ qos_class_t qos_class_main(void) { return QOS_CLASS_DEFAULT; }

#endif
