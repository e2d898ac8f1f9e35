// A bundle always prefers some language, and its tables of strings are in UTF-8.
//@ abis: mac
//@ needs: blocks foundation
//@ no-valgrind: Foundation's faults are run on purpose
//@ env: LC_ALL=C
//@ env: GNUSTEP_STRING_ENCODING=NSISOLatin1StringEncoding
//@ run: repaired
//@ run: unrepaired
//@ env: ROBJC_SKIP_REPAIRS=bundle_languages
#include "Claim.h"

static NSBundle *bundleWith(NSString *name, NSArray<NSString *> *languages) {
    NSString *top = [NSFileManager.defaultManager.currentDirectoryPath stringByAppendingPathComponent:name];
    [NSFileManager.defaultManager createDirectoryAtPath:top withIntermediateDirectories:YES attributes:nil error:NULL];
    for (NSString *language in languages) {
        NSString *folder = [top stringByAppendingFormat:@"/%@.lproj", language];
        [NSFileManager.defaultManager createDirectoryAtPath:folder withIntermediateDirectories:YES attributes:nil error:NULL];
        NSData *table = [@"/* A note. */\n\"day\" = \"\u65e5\";\n" dataUsingEncoding:NSUTF8StringEncoding];
        [table writeToFile:[folder stringByAppendingPathComponent:@"Localizable.strings"] atomically:NO];
    }
    return [NSBundle bundleWithPath:top];
}

int main(void) {
    CLAIM("with no localization", { return [bundleWith(@"Bare.bundle", @[]).preferredLocalizations isEqual:@[@"en"]]; });
    CLAIM("a table with no byte-order mark", {
        NSBundle *bundle = bundleWith(@"Words.bundle", @[@"ja", @"en", @"ro"]);
        return [[bundle localizedStringForKey:@"day" value:nil table:nil] isEqual:@"\u65e5"] && [bundle.preferredLocalizations isEqual:@[@"en"]] &&
               [[bundle localizedStringForKey:@"day" value:@"none" table:@"Absent"] isEqual:@"none"];
    });
}
