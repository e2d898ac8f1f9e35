// The newer methods of dates and calendars.
#import <Foundation/Foundation.h>

@implementation NSDate (RobjcMac)
+ (NSDate *)now { return [self date]; }
@end

static NSDateComponents *dayOf(NSCalendar *calendar, NSDate *date) {
    return [calendar components:NSCalendarUnitEra | NSCalendarUnitYear | NSCalendarUnitMonth | NSCalendarUnitDay fromDate:date];
}

static BOOL isDaysFromToday(NSCalendar *calendar, NSDate *date, NSInteger days) {
    return [calendar isDate:date inSameDayAsDate:[calendar dateByAddingUnit:NSCalendarUnitDay value:days toDate:NSDate.now options:0]];
}

@implementation NSCalendar (RobjcMac)
- (NSInteger)component:(NSCalendarUnit)unit fromDate:(NSDate *)date { return [[self components:unit fromDate:date] valueForComponent:unit]; }
- (NSDate *)startOfDayForDate:(NSDate *)date { return [self dateBySettingHour:0 minute:0 second:0 ofDate:date options:0]; }
- (BOOL)isDate:(NSDate *)date inSameDayAsDate:(NSDate *)other { return [[self startOfDayForDate:date] isEqual:[self startOfDayForDate:other]]; }
- (BOOL)isDateInToday:(NSDate *)date { return isDaysFromToday(self, date, 0); }
- (BOOL)isDateInTomorrow:(NSDate *)date { return isDaysFromToday(self, date, 1); }
- (BOOL)isDateInYesterday:(NSDate *)date { return isDaysFromToday(self, date, -1); }
- (NSRange)minimumRangeOfUnit:(NSCalendarUnit)unit { return [self minimumRangeofUnit:unit]; }

- (NSComparisonResult)compareDate:(NSDate *)date toDate:(NSDate *)other toUnitGranularity:(NSCalendarUnit)unit {
    if (unit == NSCalendarUnitEra) return [@([self component:unit fromDate:date]) compare:@([self component:unit fromDate:other])];
    [self rangeOfUnit:unit startDate:&date interval:NULL forDate:date];
    [self rangeOfUnit:unit startDate:&other interval:NULL forDate:other];
    return [date compare:other];
}

- (BOOL)isDate:(NSDate *)date equalToDate:(NSDate *)other toUnitGranularity:(NSCalendarUnit)unit {
    return [self compareDate:date toDate:other toUnitGranularity:unit] == NSOrderedSame;
}

- (NSDateComponents *)componentsInTimeZone:(NSTimeZone *)zone fromDate:(NSDate *)date {
    NSCalendar *there = [[self copy] autorelease];
    there.timeZone = zone;
    return [there components:NSUIntegerMax fromDate:date];
}

- (NSDate *)dateByAddingUnit:(NSCalendarUnit)unit value:(NSInteger)value toDate:(NSDate *)date options:(NSCalendarOptions)options {
    NSDateComponents *amount = [[NSDateComponents new] autorelease];
    [amount setValue:value forComponent:unit];
    return [self dateByAddingComponents:amount toDate:date options:options];
}

- (NSDate *)dateBySettingHour:(NSInteger)hour
                       minute:(NSInteger)minute
                       second:(NSInteger)second
                       ofDate:(NSDate *)date
                      options:(NSCalendarOptions)options {
    NSDateComponents *time = dayOf(self, date);
    time.hour = hour, time.minute = minute, time.second = second;
    return [self dateFromComponents:time];
}
@end
