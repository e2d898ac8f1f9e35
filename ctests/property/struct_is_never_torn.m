// An atomic struct property is read whole while another thread writes it.
//@ concurrent
#include <pthread.h>

#include "Root.h"

typedef struct {
    long parts[32];
} Wide;

@interface Owner : Root {
    Wide wide;
}
@property Wide wide;
@end

@implementation Owner
@synthesize wide;
@end

static void *write_and_read(void *owner) {
    for (long round = test_rounds(50000); round > 0; round--) {
        Wide wide;
        for (int i = 0; i < 32; i++) wide.parts[i] = round;
        [(Owner *)owner setWide:wide];
        wide = [(Owner *)owner wide];
        CHECK(wide.parts[0] != 0);
        for (int i = 1; i < 32; i++) CHECK_EQ(wide.parts[i], wide.parts[0]);
    }
    return NULL;
}

int main(void) {
    Owner *owner = [Owner new];
    pthread_t other;
    CHECK_EQ(pthread_create(&other, NULL, write_and_read, owner), 0);
    write_and_read(owner);
    pthread_join(other, NULL);
    [owner release];
    return 0;
}
