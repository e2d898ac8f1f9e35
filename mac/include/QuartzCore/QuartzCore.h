/* What QuartzCore includes, and its clock. There are no layers. */
#ifndef ROBJC_MAC_QUARTZCORE_QUARTZCORE_H
#define ROBJC_MAC_QUARTZCORE_QUARTZCORE_H
#pragma GCC system_header

#import <Foundation/Foundation.h>
#include <QuartzCore/CABase.h>

#endif
