/* The names of GNUstep's developer modes. robjc is always in the first. */
#ifndef ROBJC_DEVELOPER_H
#define ROBJC_DEVELOPER_H

#include "objc-config.h"

enum objc_developer_mode_np { objc_developer_mode_user, objc_developer_mode_developer };

#include <objc/generated/developer.h>

#endif
