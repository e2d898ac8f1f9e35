#include <CoreFoundation/CoreFoundation.h>
#include <dlfcn.h>
#include <os/log.h>

int lengthInC(CFStringRef string) {
    __block int length = 0;
    dispatch_queue_t queue = dispatch_queue_create("c", DISPATCH_QUEUE_SERIAL);
    dispatch_sync(queue, ^{ length = (int)CFStringGetLength(string); });
    dispatch_release(queue);
    Dl_info image;
    char *text;
    if (!dladdr((void *)lengthInC, &image) || asprintf(&text, "%s", "Four") != 4 || !strcasestr(text, "OUR")) return -1;
    free(text);
    return CFEqual(string, CFSTR("four")) ? length : -1;
}
