// A bundle always prefers some language, and reads a table of strings as UTF-8 when it has no byte-order mark.
// Foundation looks for "English" among "en" and its like, and reads such a table in the C locale's encoding.

#import "Repair.h"

static NSArray *preferredLocalizations(NSBundle *self, SEL _cmd) {
    NSArray *available = self.localizations;
    NSString *fallback = self.infoDictionary[@"CFBundleDevelopmentRegion"] ?: @"en";
    NSMutableArray *wanted = [NSMutableArray arrayWithArray:[NSUserDefaults.standardUserDefaults stringArrayForKey:@"NSLanguages"] ?: @[]];
    for (NSString *language in NSLocale.preferredLanguages)
        [wanted addObjectsFromArray:@[language, [language componentsSeparatedByCharactersInSet:NSCharacterSet.punctuationCharacterSet][0]]];
    [wanted addObject:fallback];
    return @[[wanted firstObjectCommonWithArray:available] ?: available.firstObject ?: fallback];
}

/// Nil for a file that is not in UTF-8 or not well formed, which Foundation then reads or reports.
static NSDictionary *readTable(NSString *path) {
    NSData *bytes = path ? [NSData dataWithContentsOfFile:path] : nil;
    @try {
        return bytes ? [[[[NSString alloc] initWithData:bytes encoding:NSUTF8StringEncoding] autorelease] propertyListFromStringsFileFormat] : nil;
    } @catch (NSException *exception) {
        return nil;
    }
}

static NSString *(*originalLocalizedString)(id, SEL, NSString *, NSString *, NSString *);
static NSString *localizedString(NSBundle *self, SEL _cmd, NSString *key, NSString *value, NSString *name) {
    if ([name.pathExtension isEqual:@"strings"]) name = name.stringByDeletingPathExtension;
    if (!name.length) name = @"Localizable";
    @synchronized(self) {
        NSMutableDictionary **tables = &IVAR(NSMutableDictionary *, self, _localizations);
        if (!*tables) *tables = [NSMutableDictionary new];
        if (!(*tables)[name]) {
            // Reading may itself need a localized string.
            (*tables)[name] = @{};
            [*tables setValue:readTable([self pathForResource:name ofType:@"strings"]) forKey:name];
        }
        return originalLocalizedString(self, _cmd, key, value, name);
    }
}

REPAIR(bundle_languages) {
    replaceInstanceMethod("NSBundle", "preferredLocalizations", preferredLocalizations);
    originalLocalizedString = replaceInstanceMethod("NSBundle", "localizedStringForKey:value:table:", localizedString);
}
