// Performance tests. They print their figures, and have no baseline to fail against.

#import "Internal.h"
#import <time.h>
#import <unistd.h>

XCTPerformanceMetric const XCTPerformanceMetric_WallClockTime = @"com.apple.XCTPerformanceMetric_WallClockTime";

/// A quantity whose growth is measured.
@protocol XCTGauge <XCTMetric>
- (NSString *)xct_label;
- (double)xct_reading;
@end

@implementation XCTClockMetric

- (id)copyWithZone:(NSZone *)zone {
    return self;
}

- (NSString *)xct_label {
    return @"Time, seconds";
}

- (double)xct_reading {
    return XCTNow();
}

@end

@implementation XCTCPUMetric {
    BOOL _isForThread;
}

- (instancetype)initLimitingToCurrentThread:(BOOL)limitToCurrentThread {
    if ((self = [super init])) _isForThread = limitToCurrentThread;
    return self;
}

- (id)copyWithZone:(NSZone *)zone {
    return self;
}

- (NSString *)xct_label {
    return @"CPU Time, s";
}

- (double)xct_reading {
    struct timespec used;
    clock_gettime(_isForThread ? CLOCK_THREAD_CPUTIME_ID : CLOCK_PROCESS_CPUTIME_ID, &used);
    return (double)used.tv_sec + (double)used.tv_nsec / 1e9;
}

@end

@implementation XCTMemoryMetric

- (id)copyWithZone:(NSZone *)zone {
    return self;
}

- (NSString *)xct_label {
    return @"Memory Physical, kB";
}

- (double)xct_reading {
    FILE *status = fopen("/proc/self/statm", "re");
    double pages;
    if (!status || fscanf(status, "%*s %lf", &pages) != 1) pages = NAN;
    if (status) fclose(status);
    return pages * (double)sysconf(_SC_PAGESIZE) / 1000;
}

@end

@implementation XCTMeasureOptions

+ (XCTMeasureOptions *)defaultOptions {
    return [self new];
}

- (instancetype)init {
    if ((self = [super init])) _iterationCount = 5;
    return self;
}

- (id)copyWithZone:(NSZone *)zone {
    XCTMeasureOptions *copy = [[self class] new];
    copy.invocationOptions = _invocationOptions;
    copy.iterationCount = _iterationCount;
    return copy;
}

@end

/// One run of the measured block.
@interface XCTIteration : NSObject
@property NSArray<id<XCTGauge>> *gauges;
/// The gauges' readings.
@property NSArray<NSNumber *> *start, *stop;
@end

@implementation XCTIteration

- (NSArray<NSNumber *> *)read {
    NSMutableArray *readings = [NSMutableArray array];
    for (id<XCTGauge> gauge in self.gauges) [readings addObject:@([gauge xct_reading])];
    return readings;
}

@end

static XCTIteration *iteration;

static void report(XCTestCase *test, NSArray<XCTIteration *> *iterations, NSUInteger gauge) {
    NSMutableArray *values = [NSMutableArray array];
    double sum = 0, squares = 0, count = (double)[iterations count];
    for (XCTIteration *each in iterations) {
        double value = [each.stop[gauge] doubleValue] - [each.start[gauge] doubleValue];
        sum += value;
        squares += value * value;
        [values addObject:[NSString stringWithFormat:@"%.6f", value]];
    }
    double mean = sum / count, deviation = sqrt(fmax(0, squares / count - mean * mean));
    XCTPrint(@"Test Case '%@' measured [%@] average: %.3f, relative standard deviation: %.3f%%, values: [%@]", test.name,
             [[[iterations firstObject] gauges][gauge] xct_label], mean, mean ? 100 * deviation / fabs(mean) : 0,
             [values componentsJoinedByString:@", "]);
}

static void measure(XCTestCase *test, NSArray *gauges, NSUInteger discarded, NSUInteger counted, BOOL startsItself,
                    XCT_NOESCAPE void (^block)(void)) {
    if (iteration) return XCTReportMisuse(@"a measured block cannot measure another.");
    if (!counted || ![gauges count]) return XCTReportMisuse(@"a measurement needs a metric and an iteration.");
    for (id gauge in gauges)
        if (![gauge respondsToSelector:@selector(xct_reading)]) return XCTReportMisuse(@"the metric %@ cannot be measured here.", gauge);

    NSMutableArray<XCTIteration *> *iterations = [NSMutableArray array];
    @try {
        for (NSUInteger i = 0; i < discarded + counted; i++) {
            @autoreleasepool {
                iteration = [XCTIteration new];
                iteration.gauges = gauges;
                if (!startsItself) [test startMeasuring];
                block();
                if (!iteration.start) return XCTReportMisuse(@"the measured block did not call -startMeasuring.");
                if (!iteration.stop) [test stopMeasuring];
                if (i >= discarded) [iterations addObject:iteration];
            }
        }
    } @finally {
        iteration = nil;
    }
    for (NSUInteger gauge = 0; gauge < [gauges count]; gauge++) report(test, iterations, gauge);
}

@implementation XCTestCase (Measuring)

+ (NSArray<XCTPerformanceMetric> *)defaultPerformanceMetrics {
    return @[ XCTPerformanceMetric_WallClockTime ];
}

+ (NSArray<id<XCTMetric>> *)defaultMetrics {
    return @[ [XCTClockMetric new] ];
}

+ (XCTMeasureOptions *)defaultMeasureOptions {
    return XCTMeasureOptions.defaultOptions;
}

- (void)measureBlock:(XCT_NOESCAPE void (^)(void))block {
    [self measureMetrics:[[self class] defaultPerformanceMetrics] automaticallyStartMeasuring:YES forBlock:block];
}

- (void)measureMetrics:(NSArray<XCTPerformanceMetric> *)metrics automaticallyStartMeasuring:(BOOL)starts forBlock:(XCT_NOESCAPE void (^)(void))block {
    NSMutableArray *gauges = [NSMutableArray array];
    for (NSString *name in metrics) [gauges addObject:[name isEqual:XCTPerformanceMetric_WallClockTime] ? (id)[XCTClockMetric new] : name];
    measure(self, gauges, 0, 10, !starts, block);
}

- (void)measureWithMetrics:(NSArray<id<XCTMetric>> *)metrics block:(XCT_NOESCAPE void (^)(void))block {
    [self measureWithMetrics:metrics options:[[self class] defaultMeasureOptions] block:block];
}

- (void)measureWithOptions:(XCTMeasureOptions *)options block:(XCT_NOESCAPE void (^)(void))block {
    [self measureWithMetrics:[[self class] defaultMetrics] options:options block:block];
}

- (void)measureWithMetrics:(NSArray<id<XCTMetric>> *)metrics options:(XCTMeasureOptions *)options block:(XCT_NOESCAPE void (^)(void))block {
    measure(self, metrics, 1, options.iterationCount, (options.invocationOptions & XCTMeasurementInvocationManuallyStart) != 0, block);
}

- (void)startMeasuring {
    if (!iteration || iteration.start) return XCTReportMisuse(@"-startMeasuring is called once, in a measured block.");
    iteration.start = [iteration read];
}

- (void)stopMeasuring {
    if (!iteration.start || iteration.stop) return XCTReportMisuse(@"-stopMeasuring is called once, after measuring has started.");
    iteration.stop = [iteration read];
}

@end
