/* Errors. */
#ifndef ROBJC_MAC_FOUNDATION_NSERROR_H
#define ROBJC_MAC_FOUNDATION_NSERROR_H
#pragma GCC system_header

#import <Foundation/NSObject.h>

#define errorWithDomain robjc_untyped_errorWithDomain
#include_next <Foundation/NSError.h>
#undef errorWithDomain

typedef NSString *NSErrorUserInfoKey;
#define NSDebugDescriptionErrorKey @"NSDebugDescription"
#define NSHelpAnchorErrorKey @"NSHelpAnchor"
#define NSLocalizedFailureErrorKey @"NSLocalizedFailure"
#define NSMultipleUnderlyingErrorsKey @"NSMultipleUnderlyingErrorsKey"

@interface NSError (RobjcMacTypes)
+ (instancetype)errorWithDomain:(NSErrorDomain)domain code:(NSInteger)code userInfo:(NSDictionary *)userInfo;
@end

@interface NSError (RobjcMac)
@property(readonly, copy) NSString *helpAnchor;
@property(readonly, copy) NSArray<NSError *> *underlyingErrors;
@end

#endif
