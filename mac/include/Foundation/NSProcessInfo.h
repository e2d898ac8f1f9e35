/* The process. The system's version is that of the macOS that code is compiled for by default. */
#ifndef ROBJC_MAC_FOUNDATION_NSPROCESSINFO_H
#define ROBJC_MAC_FOUNDATION_NSPROCESSINFO_H
#pragma GCC system_header

#import <Foundation/NSDate.h>
#import <Foundation/NSDictionary.h>

#define arguments robjc_untyped_arguments
#define environment robjc_untyped_environment
#include_next <Foundation/NSProcessInfo.h>
#undef arguments
#undef environment

#define NSOperatingSystemVersion RobjcOperatingSystemVersion
typedef struct {
    NSInteger majorVersion, minorVersion, patchVersion;
} NSOperatingSystemVersion;

@interface NSProcessInfo (RobjcMacTypes)
@property(readonly, copy) NSArray<NSString *> *arguments;
@property(readonly, copy) NSDictionary<NSString *, NSString *> *environment;
+ (void)initializeWithArguments:(char **)arguments count:(int)count environment:(char **)environment;
@end

@interface NSProcessInfo (RobjcMac)
@property(readonly) NSOperatingSystemVersion operatingSystemVersion;
- (BOOL)isOperatingSystemAtLeastVersion:(NSOperatingSystemVersion)version;
@end

#endif
