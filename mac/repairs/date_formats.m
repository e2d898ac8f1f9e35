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

// Foundation does not tell how far ICU has read, so this asks ICU. Its functions' names end in its version.
static NSDate *(*originalDateFromString)(id, SEL, NSString *);
static NSDate *dateFromString(id self, SEL _cmd, NSString *text) {
    static double (*_Atomic parse)(void *formatter, const unichar *text, int32_t length, int32_t *position, int *status);
    for (int version = 50; !parse && version < 200; version++) {
        char name[32];
        snprintf(name, sizeof name, "udat_parse_%d", version);
        void *found = dlsym(RTLD_DEFAULT, name);
        if (found) parse = found;
    }
    id internal = IVAR(id, self, _internal);
    if (!parse || !IVAR(void *, internal, _formatter)) return originalDateFromString(self, _cmd, text);

    text = [text stringByTrimmingCharactersInSet:NSCharacterSet.whitespaceAndNewlineCharacterSet];
    if (!text.length) return nil;
    NSMutableData *units = [NSMutableData dataWithLength:text.length * sizeof(unichar)];
    [text getCharacters:units.mutableBytes];
    int32_t position = 0, status = 0;
    double milliseconds = parse(IVAR(void *, internal, _formatter), units.bytes, (int32_t)text.length, &position, &status);
    return status <= 0 && position == text.length ? [NSDate dateWithTimeIntervalSince1970:milliseconds / 1000] : nil;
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
