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

static void (*originalSetTimeZone)(id, SEL, id);
static void setTimeZone(id self, SEL _cmd, id zone) { originalSetTimeZone(self, _cmd, zone ?: NSTimeZone.defaultTimeZone); }

static void (*originalSetLocale)(id, SEL, id);
static void setLocale(id self, SEL _cmd, id locale) { originalSetLocale(self, _cmd, locale ?: NSLocale.currentLocale); }

REPAIR(date_formats) {
    originalStringForObject = replaceInstanceMethod("NSDateFormatter", "stringForObjectValue:", stringForObject);
    originalGetObject = replaceInstanceMethod("NSDateFormatter", "getObjectValue:forString:errorDescription:", getObject);
    originalSetLenient = replaceInstanceMethod("NSDateFormatter", "setLenient:", setLenient);
    originalReset = replaceInstanceMethod("NSDateFormatter", "_resetUDateFormat", reset);
    originalSetTimeZone = replaceInstanceMethod("NSDateFormatter", "setTimeZone:", setTimeZone);
    originalSetLocale = replaceInstanceMethod("NSDateFormatter", "setLocale:", setLocale);
}
