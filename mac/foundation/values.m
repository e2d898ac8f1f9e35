// The newer methods of objects, values, errors, locales and defaults.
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

@implementation NSUserDefaults (RobjcMac)
- (NSURL *)URLForKey:(NSString *)key {
    id value = [self objectForKey:key];
    if ([value isKindOfClass:NSString.class]) return [NSURL fileURLWithPath:[value stringByExpandingTildeInPath]];
    return [value isKindOfClass:NSData.class] ? [NSKeyedUnarchiver unarchivedObjectOfClass:NSURL.class fromData:value error:NULL] : nil;
}

- (void)setURL:(NSURL *)url forKey:(NSString *)key {
    if (!url) return [self removeObjectForKey:key];
    [self setObject:url.isFileURL ? (id)url.path : [NSKeyedArchiver archivedDataWithRootObject:url] forKey:key];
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
