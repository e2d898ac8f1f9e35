// A calendar tells when a unit starts, how long it lasts, and which smaller units it holds. Foundation answers zero.

#import "Repair.h"

static BOOL isWeek(NSCalendarUnit unit) { return unit == NSCalendarUnitWeekOfYear || unit == NSCalendarUnitWeekOfMonth || unit == NSWeekCalendarUnit; }

/// A unit's length, as a number of one that Foundation can add. `seconds` only ranks units, and is 0 for one with no length.
typedef struct {
    NSCalendarUnit unit;
    NSInteger count;
    double seconds;
} Length;

static Length lengthOf(NSCalendarUnit unit) {
    if (isWeek(unit)) return (Length){NSCalendarUnitDay, 7, 6e5};
    switch (unit) {
    case NSCalendarUnitYear: return (Length){unit, 1, 3e7};
    case NSCalendarUnitQuarter: return (Length){NSCalendarUnitMonth, 3, 8e6};
    case NSCalendarUnitMonth: return (Length){unit, 1, 3e6};
    case NSCalendarUnitDay: case NSCalendarUnitWeekday: case NSCalendarUnitWeekdayOrdinal: return (Length){NSCalendarUnitDay, 1, 86400};
    case NSCalendarUnitHour: return (Length){unit, 1, 3600};
    case NSCalendarUnitMinute: return (Length){unit, 1, 60};
    case NSCalendarUnitSecond: return (Length){unit, 1, 1};
    default: return (Length){};
    }
}

static NSDate *startOf(NSCalendar *calendar, NSCalendarUnit unit, NSDate *date) {
    Length length = lengthOf(unit);
    // By the clock's offset, since an hour of the day occurs twice when summer time ends.
    if (length.seconds < 86400) {
        double offset = [calendar.timeZone secondsFromGMTForDate:date];
        return [NSDate dateWithTimeIntervalSince1970:floor((date.timeIntervalSince1970 + offset) / length.seconds) * length.seconds - offset];
    }
    NSDateComponents *day = [calendar components:NSCalendarUnitEra | NSCalendarUnitYear | NSCalendarUnitMonth | NSCalendarUnitDay fromDate:date];
    if (isWeek(unit)) day.day -= ([calendar component:NSCalendarUnitWeekday fromDate:date] + 7 - calendar.firstWeekday) % 7;
    if (length.unit != NSCalendarUnitDay) day.day = 1;
    if (unit == NSCalendarUnitQuarter) day.month -= (day.month - 1) % 3;
    if (unit == NSCalendarUnitYear) day.month = 1;
    return [calendar dateFromComponents:day];
}

static NSDate *endOf(NSCalendar *calendar, NSCalendarUnit unit, NSDate *date) {
    Length length = lengthOf(unit);
    return startOf(calendar, unit, [calendar dateByAddingUnit:length.unit value:length.count toDate:startOf(calendar, unit, date) options:0]);
}

/// How many starts of `unit` lie after `from`, up to `to`.
static NSInteger startsBetween(NSCalendar *calendar, NSCalendarUnit unit, NSDate *from, NSDate *to) {
    Length length = lengthOf(unit);
    NSDateComponents *span = [calendar components:length.unit fromDate:startOf(calendar, unit, from) toDate:to options:0];
    return [span valueForComponent:length.unit] / length.count;
}

static BOOL holds(NSCalendarUnit larger, NSCalendarUnit smaller) {
    return lengthOf(smaller).seconds > 0 && lengthOf(smaller).seconds < lengthOf(larger).seconds;
}

static BOOL getRange(NSCalendar *self, SEL _cmd, NSCalendarUnit unit, NSDate **start, NSTimeInterval *interval, NSDate *date) {
    if (!date || !lengthOf(unit).seconds) return NO;
    if (interval) *interval = [endOf(self, unit, date) timeIntervalSinceDate:startOf(self, unit, date)];
    if (start) *start = startOf(self, unit, date);
    return YES;
}

static NSRange rangeOfUnit(NSCalendar *self, SEL _cmd, NSCalendarUnit smaller, NSCalendarUnit larger, NSDate *date) {
    if (!date || !holds(larger, smaller)) return NSMakeRange(NSNotFound, NSNotFound);
    if (smaller == NSCalendarUnitWeekday || lengthOf(smaller).seconds < 86400) return [self maximumRangeOfUnit:smaller];
    NSDate *first = startOf(self, larger, date), *last = [endOf(self, larger, date) dateByAddingTimeInterval:-1];
    if (smaller == NSCalendarUnitWeekdayOrdinal) return NSMakeRange(1, startsBetween(self, smaller, first, last) / 7 + 1);
    return NSMakeRange(larger == NSCalendarUnitYear ? 1 : [self component:smaller fromDate:first], startsBetween(self, smaller, first, last) + 1);
}

static NSUInteger ordinalityOfUnit(NSCalendar *self, SEL _cmd, NSCalendarUnit smaller, NSCalendarUnit larger, NSDate *date) {
    if (date && larger == NSCalendarUnitEra && lengthOf(smaller).seconds) {
        NSDateComponents *origin = [self components:NSCalendarUnitEra fromDate:date];
        origin.year = origin.month = origin.day = 1;
        return smaller == NSCalendarUnitYear ? [self component:smaller fromDate:date] : startsBetween(self, smaller, [self dateFromComponents:origin], date) + 1;
    }
    if (!date || !holds(larger, smaller)) return NSNotFound;
    NSInteger earlier = startsBetween(self, smaller, startOf(self, larger, date), date);
    BOOL countsLikeDays = lengthOf(smaller).seconds == 86400 && smaller != NSCalendarUnitDay && !isWeek(larger);
    return (countsLikeDays ? earlier / 7 : earlier) + 1;
}

REPAIR(calendar_ranges) {
    replaceInstanceMethod("NSCalendar", "rangeOfUnit:startDate:interval:forDate:", getRange);
    replaceInstanceMethod("NSCalendar", "rangeOfUnit:inUnit:forDate:", rangeOfUnit);
    replaceInstanceMethod("NSCalendar", "ordinalityOfUnit:inUnit:forDate:", ordinalityOfUnit);
}
