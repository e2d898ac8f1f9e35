/* What the system's modules other than Foundation hold. They are not told apart. */
#ifndef ROBJC_MAC_ROBJC_MODULES_H
#define ROBJC_MAC_ROBJC_MODULES_H

#import <Foundation/Foundation.h>
#include <libkern/OSAtomic.h>
#include <mach/mach.h>
#include <objc/message.h>
#include <objc/objc-sync.h>
#include <os/lock.h>
#include <os/log.h>
#include <pthread.h>
#include <sys/stat.h>

#endif
