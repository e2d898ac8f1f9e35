// A date's components can include the calendar and the zone, and a difference can include eras.
// Foundation leaves out the first two, and has no answer for the last.

#import "Repair.h"

static NSDateComponents *(*originalOfDate)(id, SEL, NSCalendarUnit, NSDate *);
static NSDateComponents *ofDate(NSCalendar *self, SEL _cmd, NSCalendarUnit units, NSDate *date) {
    NSDateComponents *components = originalOfDate(self, _cmd, units, date);
    if (units & NSCalendarUnitCalendar) components.calendar = [[self copy] autorelease];
    if (units & NSCalendarUnitTimeZone) components.timeZone = self.timeZone;
    return components;
}

static NSDateComponents *(*originalDifference)(id, SEL, NSCalendarUnit, NSDate *, NSDate *, NSCalendarOptions);
static NSDateComponents *difference(NSCalendar *self, SEL _cmd, NSCalendarUnit units, NSDate *from, NSDate *to, NSCalendarOptions options) {
    NSDateComponents *components = originalDifference(self, _cmd, units & ~NSCalendarUnitEra, from, to, options);
    // Eras have no one length, so the smaller units take the whole span.
    if (units & NSCalendarUnitEra) components.era = 0;
    return components;
}

REPAIR(calendar_components) {
    originalOfDate = replaceInstanceMethod("NSCalendar", "components:fromDate:", ofDate);
    originalDifference = replaceInstanceMethod("NSCalendar", "components:fromDate:toDate:options:", difference);
}
