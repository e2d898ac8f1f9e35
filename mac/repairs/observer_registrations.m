// Each call of -addObserver:forKeyPath:options:context: is a registration of its own, which gets what its options ask for.
// Foundation merges an observer's registrations for a path, hands all observers one dictionary that it goes on changing,
// and lacks -removeObserver:forKeyPath:context:.

#import "Repair.h"

/// What Foundation takes for the observer.
@interface RobjcRegistration : NSObject {
@public
    id observer;
    NSString *path;
    NSKeyValueObservingOptions options;
    void *context;
}
@end

@implementation RobjcRegistration

- (void)observeValueForKeyPath:(NSString *)key ofObject:(id)object change:(NSDictionary *)change context:(void *)unused {
    BOOL isPrior = [change objectForKey:NSKeyValueChangeNotificationIsPriorKey] != nil;
    NSNumber *kind = [change objectForKey:NSKeyValueChangeKindKey] ?: @(NSKeyValueChangeSetting);
    NSMutableDictionary *own = [NSMutableDictionary dictionaryWithObject:kind forKey:NSKeyValueChangeKindKey];
    [own setValue:[change objectForKey:NSKeyValueChangeIndexesKey] forKey:NSKeyValueChangeIndexesKey];
    if (isPrior) [own setObject:@YES forKey:NSKeyValueChangeNotificationIsPriorKey];
    if (options & NSKeyValueObservingOptionOld && [kind intValue] != NSKeyValueChangeInsertion)
        [own setObject:[change objectForKey:NSKeyValueChangeOldKey] ?: [NSNull null] forKey:NSKeyValueChangeOldKey];
    if (options & NSKeyValueObservingOptionNew && [kind intValue] != NSKeyValueChangeRemoval && !isPrior)
        [own setObject:[change objectForKey:NSKeyValueChangeNewKey] ?: [NSNull null] forKey:NSKeyValueChangeNewKey];
    [observer observeValueForKeyPath:[[path retain] autorelease] ofObject:object change:own context:context];
}

- (void)dealloc {
    [path release];
    [super dealloc];
}

@end

static void (*originalAdd)(id, SEL, id, NSString *, NSKeyValueObservingOptions, void *), (*originalRemove)(id, SEL, id, NSString *);
/// The key of an object's array of registrations, oldest first. The class RobjcRegistration guards them all.
static char registrationsKey;

static void addObserver(id self, SEL _cmd, id observer, NSString *path, NSKeyValueObservingOptions options, void *context) {
    RobjcRegistration *registration = [[RobjcRegistration new] autorelease];
    registration->observer = observer;
    registration->path = [path copy];
    registration->options = options;
    registration->context = context;
    originalAdd(self, _cmd, registration, path, options & ~NSKeyValueObservingOptionInitial, NULL);
    @synchronized([RobjcRegistration class]) {
        NSMutableArray *all = objc_getAssociatedObject(self, &registrationsKey);
        if (!all) objc_setAssociatedObject(self, &registrationsKey, all = [NSMutableArray array], OBJC_ASSOCIATION_RETAIN_NONATOMIC);
        [all addObject:registration];
    }
    if (!(options & NSKeyValueObservingOptionInitial)) return;
    NSMutableDictionary *change = [NSMutableDictionary dictionaryWithObject:@(NSKeyValueChangeSetting) forKey:NSKeyValueChangeKindKey];
    if (options & NSKeyValueObservingOptionNew) [change setObject:[self valueForKeyPath:path] ?: [NSNull null] forKey:NSKeyValueChangeNewKey];
    [observer observeValueForKeyPath:path ofObject:self change:change context:context];
}

/// Removes the newest registration that matches. With no `context`, any matches.
static void removeMatching(id object, id observer, NSString *path, void **context) {
    RobjcRegistration *found = nil;
    @synchronized([RobjcRegistration class]) {
        NSMutableArray *all = objc_getAssociatedObject(object, &registrationsKey);
        for (NSUInteger index = [all count]; !found && index-- > 0;) {
            RobjcRegistration *each = [all objectAtIndex:index];
            if (each->observer != observer || ![each->path isEqual:path] || (context && each->context != *context)) continue;
            found = [[each retain] autorelease];
            [all removeObjectAtIndex:index];
        }
    }
    if (found) originalRemove(object, @selector(removeObserver:forKeyPath:), found, path);
}

static void removeObserver(id self, SEL _cmd, id observer, NSString *path) {
    removeMatching(self, observer, path, NULL);
}

static void removeObserverWithContext(id self, SEL _cmd, id observer, NSString *path, void *context) {
    removeMatching(self, observer, path, &context);
}

LAYERED_REPAIR(observer_registrations, 3) {
    originalAdd = replaceInstanceMethod("NSObject", "addObserver:forKeyPath:options:context:", addObserver);
    originalRemove = replaceInstanceMethod("NSObject", "removeObserver:forKeyPath:", removeObserver);
    class_replaceMethod(objc_lookUpClass("NSObject"), sel_registerName("removeObserver:forKeyPath:context:"), (IMP)removeObserverWithContext,
                        "v40@0:8@16@24^v32");
}
