/* Values. */
#ifndef ROBJC_MAC_FOUNDATION_NSVALUE_H
#define ROBJC_MAC_FOUNDATION_NSVALUE_H
#pragma GCC system_header

#include_next <Foundation/NSValue.h>

@interface NSValue (RobjcMac)
- (void)getValue:(void *)value size:(NSUInteger)size;
@end

#endif
