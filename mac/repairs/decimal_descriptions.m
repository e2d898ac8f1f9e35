// A decimal number is written out in full. Foundation gives one with more than six digits an exponent.

#import "Repair.h"

static NSString *zeros(NSInteger count) { return [@"" stringByPaddingToLength:MAX(count, 0) withString:@"0" startingAtIndex:0]; }

static NSString *(*original)(id, SEL, id);
static NSString *descriptionWithLocale(id self, SEL _cmd, id locale) {
    NSString *text = original(self, _cmd, locale);
    NSArray<NSString *> *halves = [text componentsSeparatedByString:@"E"];
    if (halves.count != 2) return text;

    // The first half is a sign, one digit, and perhaps the locale's decimal mark and more digits.
    NSString *sign = [text hasPrefix:@"-"] ? @"-" : @"", *mark = [locale objectForKey:NSDecimalSeparator] ?: @".";
    NSString *digits = [[halves[0] substringFromIndex:sign.length] stringByReplacingOccurrencesOfString:mark withString:@""];
    NSInteger whole = halves[1].integerValue + 1, count = digits.length;
    if (whole >= count) return [NSString stringWithFormat:@"%@%@%@", sign, digits, zeros(whole - count)];
    if (whole <= 0) return [NSString stringWithFormat:@"%@0%@%@%@", sign, mark, zeros(-whole), digits];
    return [NSString stringWithFormat:@"%@%@%@%@", sign, [digits substringToIndex:whole], mark, [digits substringFromIndex:whole]];
}

REPAIR(decimal_descriptions) {
    original = replaceInstanceMethod("NSDecimalNumber", "descriptionWithLocale:", descriptionWithLocale);
}
