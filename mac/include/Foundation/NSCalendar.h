/* Calendars. */
#ifndef ROBJC_MAC_FOUNDATION_NSCALENDAR_H
#define ROBJC_MAC_FOUNDATION_NSCALENDAR_H
#pragma GCC system_header

#import <Foundation/NSGeometry.h>

#define autoupdatingCurrentCalendar robjc_untyped_autoupdatingCurrentCalendar
#define calendarWithIdentifier robjc_untyped_calendarWithIdentifier
#define currentCalendar robjc_untyped_currentCalendar
#include_next <Foundation/NSCalendar.h>
#undef autoupdatingCurrentCalendar
#undef calendarWithIdentifier
#undef currentCalendar

typedef NSString *NSCalendarIdentifier;

@interface NSCalendar (RobjcMacTypes)
@property(class, readonly) NSCalendar *autoupdatingCurrentCalendar, *currentCalendar;
+ (NSCalendar *)calendarWithIdentifier:(NSCalendarIdentifier)identifier;
@end

@interface NSCalendar (RobjcMac)
- (NSInteger)component:(NSCalendarUnit)unit fromDate:(NSDate *)date;
- (NSDate *)startOfDayForDate:(NSDate *)date;
- (NSDate *)dateByAddingUnit:(NSCalendarUnit)unit value:(NSInteger)value toDate:(NSDate *)date options:(NSCalendarOptions)options;
- (NSDate *)dateBySettingHour:(NSInteger)hour
                       minute:(NSInteger)minute
                       second:(NSInteger)second
                       ofDate:(NSDate *)date
                      options:(NSCalendarOptions)options;
- (BOOL)isDate:(NSDate *)date inSameDayAsDate:(NSDate *)other;
- (NSComparisonResult)compareDate:(NSDate *)date toDate:(NSDate *)other toUnitGranularity:(NSCalendarUnit)unit;
- (BOOL)isDate:(NSDate *)date equalToDate:(NSDate *)other toUnitGranularity:(NSCalendarUnit)unit;
- (NSDateComponents *)componentsInTimeZone:(NSTimeZone *)zone fromDate:(NSDate *)date;
- (NSRange)minimumRangeOfUnit:(NSCalendarUnit)unit;
- (BOOL)isDateInToday:(NSDate *)date;
- (BOOL)isDateInTomorrow:(NSDate *)date;
- (BOOL)isDateInYesterday:(NSDate *)date;
@end

#endif
