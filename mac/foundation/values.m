// The newer methods of objects, values, errors, locales, notifications and the process.
#import <Foundation/Foundation.h>

@implementation NSObject (RobjcMacDescription)
- (NSString *)debugDescription { return self.description; }
+ (NSString *)debugDescription { return self.description; }
@end

@implementation NSValue (RobjcMac)
+ (NSValue *)valueWithCGPoint:(NSPoint)point { return [self valueWithPoint:point]; }
+ (NSValue *)valueWithCGRect:(NSRect)rect { return [self valueWithRect:rect]; }
+ (NSValue *)valueWithCGSize:(NSSize)size { return [self valueWithSize:size]; }
- (NSPoint)CGPointValue { return self.pointValue; }
- (NSRect)CGRectValue { return self.rectValue; }
- (NSSize)CGSizeValue { return self.sizeValue; }

- (void)getValue:(void *)value size:(NSUInteger)size {
    NSUInteger actual;
    NSGetSizeAndAlignment(self.objCType, &actual, NULL);
    if (size != actual) [NSException raise:NSInvalidArgumentException format:@"a value of type %s has %lu bytes, not %lu", self.objCType, actual, size];
    [self getValue:value];
}
@end

NSString *NSStringFromRange(NSRange range) { return [NSString stringWithFormat:@"{%lu, %lu}", range.location, range.length]; }

// The first two numbers of the text, whatever surrounds them.
NSRange NSRangeFromString(NSString *text) {
    NSUInteger numbers[2] = {0, 0};
    char *at = (char *)text.UTF8String ?: "";
    for (int i = 0; i < 2; i++) numbers[i] = strtoul(at + strcspn(at, "0123456789"), &at, 10);
    return NSMakeRange(numbers[0], numbers[1]);
}

@implementation NSError (RobjcMac)
- (NSString *)helpAnchor { return self.userInfo[NSHelpAnchorErrorKey]; }

- (NSArray<NSError *> *)underlyingErrors {
    NSArray *single = [NSArray arrayWithObjects:self.userInfo[NSUnderlyingErrorKey], nil];
    return [single arrayByAddingObjectsFromArray:self.userInfo[NSMultipleUnderlyingErrorsKey] ?: @[]];
}
@end

@implementation NSLocale (RobjcMac)
- (NSString *)currencyCode { return [self objectForKey:NSLocaleCurrencyCode]; }
- (NSString *)currencySymbol { return [self objectForKey:NSLocaleCurrencySymbol]; }
- (NSString *)decimalSeparator { return [self objectForKey:NSLocaleDecimalSeparator]; }
- (NSString *)groupingSeparator { return [self objectForKey:NSLocaleGroupingSeparator]; }
@end

@implementation NSNotification (RobjcMac)
// The class is abstract here. A subclass keeps its own state, as it must on a Mac.
- (instancetype)initWithName:(NSNotificationName)name object:(id)object userInfo:(NSDictionary *)userInfo {
    NSNotification *made = [NSNotification notificationWithName:name object:object userInfo:userInfo];
    if (![made isKindOfClass:self.class]) return self;
    [self release];
    return [made retain];
}
@end

@implementation NSProcessInfo (RobjcMac)
- (NSOperatingSystemVersion)operatingSystemVersion { return (NSOperatingSystemVersion){10, 15, 0}; }

- (BOOL)isOperatingSystemAtLeastVersion:(NSOperatingSystemVersion)wanted {
    NSOperatingSystemVersion own = self.operatingSystemVersion;
    if (own.majorVersion != wanted.majorVersion) return own.majorVersion > wanted.majorVersion;
    return own.minorVersion != wanted.minorVersion ? own.minorVersion > wanted.minorVersion : own.patchVersion >= wanted.patchVersion;
}
@end
