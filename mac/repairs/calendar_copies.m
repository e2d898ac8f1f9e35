// The copy of a calendar, or of a date's components, is a new object. Foundation's is the same one, though it can change.

#import "Repair.h"

static id copyCalendar(NSCalendar *self, SEL _cmd, NSZone *zone) {
    NSCalendar *copy = [[self.class allocWithZone:zone] initWithCalendarIdentifier:self.calendarIdentifier];
    copy.locale = self.locale;
    copy.timeZone = self.timeZone;
    copy.firstWeekday = self.firstWeekday;
    copy.minimumDaysInFirstWeek = self.minimumDaysInFirstWeek;
    return copy;
}

static id copyComponents(NSDateComponents *self, SEL _cmd, NSZone *zone) {
    NSDateComponents *copy = [[self.class allocWithZone:zone] init];
    for (NSCalendarUnit unit = NSCalendarUnitEra; unit <= NSCalendarUnitNanosecond; unit <<= 1)
        if (unit != NSWeekCalendarUnit) [copy setValue:[self valueForComponent:unit] forComponent:unit];
    copy.leapMonth = self.leapMonth;
    copy.calendar = self.calendar;
    copy.timeZone = self.timeZone;
    return copy;
}

REPAIR(calendar_copies) {
    replaceInstanceMethod("NSCalendar", "copyWithZone:", copyCalendar);
    replaceInstanceMethod("NSDateComponents", "copyWithZone:", copyComponents);
}
