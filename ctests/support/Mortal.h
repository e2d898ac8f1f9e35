/* A class that counts its deaths, with or without ARC. One file of a test includes this. */
#ifndef MORTAL_H
#define MORTAL_H

#include <objc/objc-internal.h>

#include "Root.h"

static int deaths;

@interface Mortal : Root
@end

@implementation Mortal
- (void)dealloc {
    __atomic_fetch_add(&deaths, 1, __ATOMIC_RELAXED);
#ifdef __clang__
#if !__has_feature(objc_arc)
    [super dealloc];
#endif
#else
    [super dealloc];
#endif
}
@end

#endif
