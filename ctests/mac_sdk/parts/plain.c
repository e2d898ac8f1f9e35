#include <CoreFoundation/CoreFoundation.h>
#include <os/log.h>

int lengthInC(CFStringRef string) {
    __block int length = 0;
    dispatch_queue_t queue = dispatch_queue_create("c", DISPATCH_QUEUE_SERIAL);
    dispatch_sync(queue, ^{ length = (int)CFStringGetLength(string); });
    dispatch_release(queue);
    return CFEqual(string, CFSTR("four")) ? length : -1;
}
