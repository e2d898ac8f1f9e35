// Key-value observing heeds +keyPathsForValuesAffectingValueForKey:, +keyPathsForValuesAffecting<Key> and
// +automaticallyNotifiesObserversOf<Key>. Foundation never calls them.

#import <objc/message.h>

#import "Repair.h"

/// Turns a change of any of `paths` into a change of `key`, while the key has observers.
@interface RobjcDependency : NSObject {
@public
    NSString *key;
    NSSet *paths;
    NSUInteger observers;
}
@end

@implementation RobjcDependency

- (void)observeValueForKeyPath:(NSString *)path ofObject:(id)object change:(NSDictionary *)change context:(void *)context {
    NSString *changing = [[key retain] autorelease];
    if ([change objectForKey:NSKeyValueChangeNotificationIsPriorKey]) [object willChangeValueForKey:changing];
    else [object didChangeValueForKey:changing];
}

- (void)dealloc {
    [key release];
    [paths release];
    [super dealloc];
}

@end

static void (*originalAdd)(id, SEL, id, NSString *, NSKeyValueObservingOptions, void *), (*originalRemove)(id, SEL, id, NSString *);
/// The key of an object's dictionary of dependencies. The class RobjcDependency guards them all.
static char dependenciesKey;

static SEL methodForKey(Class owner, NSString *start, NSString *key) {
    if (![key length]) return NULL;
    SEL selector = NSSelectorFromString([start stringByAppendingFormat:@"%@%@", [[key substringToIndex:1] uppercaseString], [key substringFromIndex:1]]);
    return [owner respondsToSelector:selector] ? selector : NULL;
}

static NSSet *affectingPaths(Class self, SEL _cmd, NSString *key) {
    SEL selector = methodForKey(self, @"keyPathsForValuesAffecting", key);
    return selector ? [self performSelector:selector] : [NSSet set];
}

static BOOL notifiesAutomatically(Class self, SEL _cmd, NSString *key) {
    SEL selector = methodForKey(self, @"automaticallyNotifiesObserversOf", key);
    return !selector || ((BOOL(*)(id, SEL))objc_msgSend)(self, selector);
}

static void addObserver(id self, SEL _cmd, id observer, NSString *key, NSKeyValueObservingOptions options, void *context) {
    originalAdd(self, _cmd, observer, key, options, context);
    NSMutableSet *paths = [[[[self class] keyPathsForValuesAffectingValueForKey:key] mutableCopy] autorelease];
    [paths removeObject:key];
    if (![paths count]) return;
    RobjcDependency *dependency;
    @synchronized([RobjcDependency class]) {
        NSMutableDictionary *all = objc_getAssociatedObject(self, &dependenciesKey);
        if (!all) objc_setAssociatedObject(self, &dependenciesKey, all = [NSMutableDictionary dictionary], OBJC_ASSOCIATION_RETAIN_NONATOMIC);
        if (!(dependency = [all objectForKey:key])) [all setObject:dependency = [[RobjcDependency new] autorelease] forKey:key];
        if (dependency->observers++) return;
        dependency->key = [key copy];
        dependency->paths = [paths retain];
    }
    for (NSString *path in paths) [self addObserver:dependency forKeyPath:path options:NSKeyValueObservingOptionPrior context:NULL];
}

static void removeObserver(id self, SEL _cmd, id observer, NSString *key) {
    originalRemove(self, _cmd, observer, key);
    RobjcDependency *dependency;
    @synchronized([RobjcDependency class]) {
        NSMutableDictionary *all = objc_getAssociatedObject(self, &dependenciesKey);
        dependency = [[[all objectForKey:key] retain] autorelease];
        if (!dependency || --dependency->observers) return;
        [all removeObjectForKey:key];
    }
    for (NSString *path in dependency->paths) [self removeObserver:dependency forKeyPath:path];
}

LAYERED_REPAIR(dependent_keys, 1) {
    originalAdd = replaceInstanceMethod("NSObject", "addObserver:forKeyPath:options:context:", addObserver);
    originalRemove = replaceInstanceMethod("NSObject", "removeObserver:forKeyPath:", removeObserver);
    replaceClassMethod("NSObject", "keyPathsForValuesAffectingValueForKey:", affectingPaths);
    replaceClassMethod("NSObject", "automaticallyNotifiesObserversForKey:", notifiesAutomatically);
}
