/* One thread keeps replacing a value that others keep reading. The test defines `replace` and `read_value`. */
#include <objc/objc-internal.h>

#include "Root.h"
#include "threads.h"

enum { READERS = 3, ALIVE = 0x600d };

static long births, deaths, reads, stopped;

@interface Value : Root {
@public
    long mark;
}
@end

@implementation Value
- (id)init {
    self = [super init];
    INCREMENT(births);
    mark = ALIVE;
    return self;
}
- (id)copy { return [Value new]; }
- (id)copyWithZone:(void *)zone { return [Value new]; }
- (void)dealloc {
    CHECK_EQ(mark, ALIVE);
    STORE(mark, 0);
    INCREMENT(deaths);
    [super dealloc];
}
@end

/* Publishes `value`, which may be nil, and gives up the reference to it. */
static void replace(Value *value, long round);

/* The current value or nil, kept alive by the autorelease pool. */
static Value *read_value(void);

static void read_until_stopped(long unused) {
    for (long count = 1; !LOAD(stopped); count++) {
        void *pool = objc_autoreleasePoolPush();
        Value *value = read_value();
        // Sleeping with the value in hand lets the writer run, even on one processor.
        if (count % 200 == 0) usleep(1);
        if (value) {
            CHECK_EQ(LOAD(value->mark), ALIVE);
            INCREMENT(reads);
        }
        objc_autoreleasePoolPop(pool);
    }
}

static void race(void) {
    Worker *readers[READERS];
    for (long i = 0; i < READERS; i++) readers[i] = start(read_until_stopped, i);
    for (long round = 0; round < test_rounds(20000) || LOAD(reads) < test_rounds(1000); round++) {
        replace([Value new], round);
        if (round % 200 == 0) usleep(1);
    }
    STORE(stopped, 1);
    for (long i = 0; i < READERS; i++) join(readers[i]);
    replace(nil, 0);
    CHECK_EQ(deaths, births);
}
