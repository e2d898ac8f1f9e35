/* Defaults. */
#ifndef ROBJC_MAC_FOUNDATION_NSUSERDEFAULTS_H
#define ROBJC_MAC_FOUNDATION_NSUSERDEFAULTS_H
#pragma GCC system_header

#include_next <Foundation/NSUserDefaults.h>

@class NSURL;

@interface NSUserDefaults (RobjcMac)
- (instancetype)initWithSuiteName:(NSString *)name;
- (NSURL *)URLForKey:(NSString *)key;
- (void)setURL:(NSURL *)url forKey:(NSString *)key;
@end

#endif
