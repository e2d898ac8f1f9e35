// A date formatter reads its format in Unicode's syntax in every method, is strict by default, and takes nil for the
// default zone or locale. Foundation's NSFormatter methods read it as strftime's, and "September 37" is a date.

#import "Repair.h"

static char lenientKey;

static BOOL hasUnicodeFormat(NSDateFormatter *formatter) { return formatter.formatterBehavior != NSDateFormatterBehavior10_0; }

static NSString *(*originalStringForObject)(id, SEL, id);
static NSString *stringForObject(NSDateFormatter *self, SEL _cmd, id object) {
    if (!hasUnicodeFormat(self)) return originalStringForObject(self, _cmd, object);
    return [object isKindOfClass:NSDate.class] ? [self stringFromDate:object] : nil;
}

static BOOL (*originalGetObject)(id, SEL, id *, NSString *, NSString **);
static BOOL getObject(NSDateFormatter *self, SEL _cmd, id *object, NSString *text, NSString **complaint) {
    if (!hasUnicodeFormat(self)) return originalGetObject(self, _cmd, object, text, complaint);
    NSDate *date = [self dateFromString:text];
    if (date && object) *object = date;
    if (!date && complaint) *complaint = [NSString stringWithFormat:@"The value \u201C%@\u201D is invalid.", text];
    return date != nil;
}

static void (*originalSetLenient)(id, SEL, BOOL);
static void setLenient(id self, SEL _cmd, BOOL lenient) {
    objc_setAssociatedObject(self, &lenientKey, lenient ? @YES : nil, OBJC_ASSOCIATION_RETAIN);
    originalSetLenient(self, _cmd, lenient);
}

// Each change of a setting makes a new ICU formatter, which is lenient.
static void (*originalReset)(id, SEL);
static void reset(id self, SEL _cmd) {
    originalReset(self, _cmd);
    id internal = IVAR(id, self, _internal);
    if (IVAR(void *, internal, _formatter)) originalSetLenient(self, @selector(setLenient:), objc_getAssociatedObject(self, &lenientKey) != nil);
}

static NSString *(*originalStringFromDate)(id, SEL, NSDate *);
static NSString *stringFromDate(id self, SEL _cmd, NSDate *date) { return date ? originalStringFromDate(self, _cmd, date) : nil; }

// The names of ICU's functions end in its version.
static void *findInICU(const char *stem) {
    void *found = NULL;
    for (int version = 50; !found && version < 200; version++) {
        char name[32];
        snprintf(name, sizeof name, "%s_%d", stem, version);
        found = dlsym(RTLD_DEFAULT, name);
    }
    return found;
}

#define ICU(Result, name, ...) \
    ((Result(*)(__VA_ARGS__))({ \
        static void *_Atomic function; \
        if (!function) function = findInICU(#name); \
        (void *)function; \
    }))
#define PARSE ICU(double, udat_parse, void *, const unichar *, int32_t, int32_t *, int32_t *)

static const unichar *unitsOf(NSString *text) {
    NSMutableData *units = [NSMutableData dataWithLength:text.length * sizeof(unichar)];
    [text getCharacters:units.mutableBytes];
    return units.bytes;
}

// Foundation does not tell how far ICU has read, so this asks ICU.
static NSDate *parseWhole(void *formatter, NSString *text) {
    int32_t position = 0, status = 0;
    double milliseconds = PARSE(formatter, unitsOf(text), (int32_t)text.length, &position, &status);
    return status <= 0 && position == text.length ? [NSDate dateWithTimeIntervalSince1970:milliseconds / 1000] : nil;
}

// A Mac reads "3" for `dd`, and a strict ICU only for `d`. A field that touches another needs its width.
static NSString *withoutPadding(NSString *format) {
    NSString *quotedOrPadded = @"('[^']*')|(?<![A-Za-z])(?:([MLdHhKkms])\\2|(S)S+)(?![A-Za-z])";
    NSRegularExpression *pattern = [NSRegularExpression regularExpressionWithPattern:quotedOrPadded options:0 error:NULL];
    return [pattern stringByReplacingMatchesInString:format options:0 range:NSMakeRange(0, format.length) withTemplate:@"$1$2$3"];
}

static NSDate *parseUnpadded(void *formatter, NSString *format, NSString *text) {
    int32_t status = 0;
    void *clone = ICU(void *, udat_clone, void *, int32_t *)(formatter, &status);
    if (!clone) return nil;
    format = withoutPadding(format);
    ICU(void, udat_applyPattern, void *, int8_t, const unichar *, int32_t)(clone, 0, unitsOf(format), (int32_t)format.length);
    NSDate *date = parseWhole(clone, text);
    ICU(void, udat_close, void *)(clone);
    return date;
}

static NSDate *(*originalDateFromString)(id, SEL, NSString *);
static NSDate *dateFromString(NSDateFormatter *self, SEL _cmd, NSString *text) {
    id internal = IVAR(id, self, _internal);
    void *formatter = IVAR(void *, internal, _formatter);
    if (!PARSE || !formatter) return originalDateFromString(self, _cmd, text);

    text = [text stringByTrimmingCharactersInSet:NSCharacterSet.whitespaceAndNewlineCharacterSet];
    if (!text.length) return nil;
    return parseWhole(formatter, text) ?: self.dateFormat.length ? parseUnpadded(formatter, self.dateFormat, text) : nil;
}

static void (*originalSetTimeZone)(id, SEL, id);
static void setTimeZone(id self, SEL _cmd, id zone) { originalSetTimeZone(self, _cmd, zone ?: NSTimeZone.defaultTimeZone); }

static void (*originalSetLocale)(id, SEL, id);
static void setLocale(id self, SEL _cmd, id locale) { originalSetLocale(self, _cmd, locale ?: NSLocale.currentLocale); }

REPAIR(date_formats) {
    originalStringForObject = replaceInstanceMethod("NSDateFormatter", "stringForObjectValue:", stringForObject);
    originalGetObject = replaceInstanceMethod("NSDateFormatter", "getObjectValue:forString:errorDescription:", getObject);
    originalStringFromDate = replaceInstanceMethod("NSDateFormatter", "stringFromDate:", stringFromDate);
    originalDateFromString = replaceInstanceMethod("NSDateFormatter", "dateFromString:", dateFromString);
    originalSetLenient = replaceInstanceMethod("NSDateFormatter", "setLenient:", setLenient);
    originalReset = replaceInstanceMethod("NSDateFormatter", "_resetUDateFormat", reset);
    originalSetTimeZone = replaceInstanceMethod("NSDateFormatter", "setTimeZone:", setTimeZone);
    originalSetLocale = replaceInstanceMethod("NSDateFormatter", "setLocale:", setLocale);
}
