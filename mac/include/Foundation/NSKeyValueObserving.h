/* Key-value observing. */
#ifndef ROBJC_MAC_FOUNDATION_NSKEYVALUEOBSERVING_H
#define ROBJC_MAC_FOUNDATION_NSKEYVALUEOBSERVING_H
#pragma GCC system_header

#include_next <Foundation/NSKeyValueObserving.h>

typedef NSString *NSKeyValueChangeKey;

@interface NSObject (RobjcMacObserving)
- (void)removeObserver:(NSObject *)observer forKeyPath:(NSString *)keyPath context:(void *)context;
@end

#endif
