// What an observer of a notification throws reaches the code that posted it. Foundation logs it and goes on.
//
// Foundation calls each observer through -performSelector:withObject:, so the exception is caught there, and thrown again
// once Foundation has tidied up.

#import "Repair.h"

typedef struct {
    id notification, thrown;
} Post;

/// The post in progress on this thread. Null while an observer runs.
static __thread Post *current;

static id perform(id (*original)(id, SEL, SEL, id), id self, SEL _cmd, SEL selector, id argument) {
    Post *post = current;
    if (!post || argument != post->notification) return original(self, _cmd, selector, argument);
    current = NULL;
    @try {
        if (!post->thrown) original(self, _cmd, selector, argument);
    } @catch (id thrown) {
        post->thrown = [thrown retain];
    }
    current = post;
    return nil;
}

static id (*originalForObject)(id, SEL, SEL, id), (*originalForProxy)(id, SEL, SEL, id);
static void (*originalPost)(id, SEL, id);

static id performOnObject(id self, SEL _cmd, SEL selector, id argument) {
    return perform(originalForObject, self, _cmd, selector, argument);
}

static id performOnProxy(id self, SEL _cmd, SEL selector, id argument) {
    return perform(originalForProxy, self, _cmd, selector, argument);
}

static void postAndRelease(id self, SEL _cmd, id notification) {
    Post post = {notification, nil}, *outer = current;
    current = &post;
    @try {
        originalPost(self, _cmd, notification);
    } @finally {
        current = outer;
    }
    if (post.thrown) @throw [post.thrown autorelease];
}

REPAIR(observer_exceptions) {
    originalForObject = replaceInstanceMethod("NSObject", "performSelector:withObject:", performOnObject);
    originalForProxy = replaceInstanceMethod("NSProxy", "performSelector:withObject:", performOnProxy);
    originalPost = replaceInstanceMethod("NSNotificationCenter", "_postAndRelease:", postAndRelease);
}
