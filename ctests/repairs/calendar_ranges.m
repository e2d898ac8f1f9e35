// A calendar tells when a unit starts, how long it lasts, and what it holds.
//@ abis: mac
//@ needs: blocks foundation
//@ no-valgrind: Foundation's faults are run on purpose
//@ run: repaired
//@ run: unrepaired
//@ env: ROBJC_SKIP_REPAIRS=calendar_ranges
#include "Claim.h"

static NSCalendar *calendar(void) {
    NSCalendar *calendar = [NSCalendar calendarWithIdentifier:NSCalendarIdentifierGregorian];
    calendar.timeZone = [NSTimeZone timeZoneWithName:@"Europe/Berlin"];
    calendar.firstWeekday = 2;
    return calendar;
}

/// A time in 2024, a leap year whose summer time began on Sunday, March 31.
static NSDate *at(NSInteger month, NSInteger day, NSInteger hour) {
    NSDateComponents *parts = [NSDateComponents new];
    parts.year = 2024, parts.month = month, parts.day = day, parts.hour = hour;
    return [calendar() dateFromComponents:parts];
}

static BOOL spans(NSCalendarUnit unit, NSDate *date, NSDate *first, int hours) {
    NSDate *start;
    NSTimeInterval length;
    return [calendar() rangeOfUnit:unit startDate:&start interval:&length forDate:date] && [start isEqual:first] && length == hours * 3600;
}

static BOOL holds(NSCalendarUnit larger, NSCalendarUnit smaller, NSUInteger first, NSUInteger count) {
    return NSEqualRanges([calendar() rangeOfUnit:smaller inUnit:larger forDate:at(2, 14, 9)], NSMakeRange(first, count));
}

static NSUInteger place(NSCalendarUnit smaller, NSCalendarUnit larger) { return [calendar() ordinalityOfUnit:smaller inUnit:larger forDate:at(2, 14, 9)]; }

int main(void) {
    CLAIM("a short day", { return spans(NSCalendarUnitDay, at(3, 31, 12), at(3, 31, 0), 23); });
    CLAIM("an hour", { return spans(NSCalendarUnitHour, [at(5, 1, 7) dateByAddingTimeInterval:100], at(5, 1, 7), 1); });
    CLAIM("a week across months", { return spans(NSCalendarUnitWeekOfYear, at(3, 3, 12), at(2, 26, 0), 7 * 24); });
    CLAIM("longer units", {
        return spans(NSCalendarUnitMonth, at(2, 14, 9), at(2, 1, 0), 29 * 24) && spans(NSCalendarUnitQuarter, at(6, 30, 9), at(4, 1, 0), 91 * 24) &&
               spans(NSCalendarUnitYear, at(6, 30, 9), at(1, 1, 0), 366 * 24);
    });
    CLAIM("ranges", {
        return holds(NSCalendarUnitMonth, NSCalendarUnitDay, 1, 29) && holds(NSCalendarUnitYear, NSCalendarUnitDay, 1, 366) &&
               holds(NSCalendarUnitYear, NSCalendarUnitMonth, 1, 12) && holds(NSCalendarUnitMonth, NSCalendarUnitWeekOfMonth, 1, 5) &&
               holds(NSCalendarUnitDay, NSCalendarUnitHour, 0, 24) && holds(NSCalendarUnitWeekOfYear, NSCalendarUnitWeekday, 1, 7);
    });
    CLAIM("places", {
        return place(NSCalendarUnitDay, NSCalendarUnitYear) == 45 && place(NSCalendarUnitWeekday, NSCalendarUnitWeekOfYear) == 3 &&
               place(NSCalendarUnitWeekday, NSCalendarUnitMonth) == 2 && place(NSCalendarUnitHour, NSCalendarUnitDay) == 10;
    });
    CLAIM("days of the era count on", {
        return [calendar() ordinalityOfUnit:NSCalendarUnitDay inUnit:NSCalendarUnitEra forDate:at(3, 1, 0)] == place(NSCalendarUnitDay, NSCalendarUnitEra) + 16;
    });
    CLAIM("a day holds no month", { return holds(NSCalendarUnitDay, NSCalendarUnitMonth, NSNotFound, NSNotFound) && place(NSCalendarUnitMonth, NSCalendarUnitDay) == NSNotFound; });
}
