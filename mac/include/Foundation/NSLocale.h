/* Locales. */
#ifndef ROBJC_MAC_FOUNDATION_NSLOCALE_H
#define ROBJC_MAC_FOUNDATION_NSLOCALE_H
#pragma GCC system_header

#import <Foundation/NSObject.h>

#define autoupdatingCurrentLocale robjc_untyped_autoupdatingCurrentLocale
#define preferredLanguages robjc_untyped_preferredLanguages
#include_next <Foundation/NSLocale.h>
#undef autoupdatingCurrentLocale
#undef preferredLanguages

typedef NSString *NSLocaleKey;

@interface NSLocale (RobjcMacTypes)
@property(class, readonly) NSLocale *autoupdatingCurrentLocale;
@property(class, readonly, copy) NSArray<NSString *> *preferredLanguages;
@end

@interface NSLocale (RobjcMac)
@property(readonly, copy) NSString *currencyCode, *currencySymbol, *decimalSeparator, *groupingSeparator;
@end

#endif
