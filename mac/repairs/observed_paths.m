// Observing `a.b` follows `a` as it changes, with the right old value and a prior notification.
// Foundation sends no prior one, and keeps pointers to objects that have left a longer path.
// The initial notification is left to observer_registrations.m.

#import <objc/objc-arc.h>

#import "Repair.h"

/// Observes the first key of a path in `object`, and the rest of the path in that key's value.
@interface RobjcPathLink : NSObject {
@public
    id object, observer, oldValue;
    /// Weak, since the property may be.
    id value;
    NSString *path, *head, *rest;
    NSKeyValueObservingOptions options;
    void *context;
}
@end

@implementation RobjcPathLink

- (void)attach {
    id next = [object valueForKey:head];
    [next addObserver:self forKeyPath:rest options:options context:&rest];
    objc_storeWeak(&value, next);
}

- (void)detach {
    [objc_loadWeak(&value) removeObserver:self forKeyPath:rest];
    objc_storeWeak(&value, nil);
}

- (void)observeValueForKeyPath:(NSString *)key ofObject:(id)source change:(NSDictionary *)change context:(void *)part {
    [[self retain] autorelease];
    if (part == &head) {
        BOOL isPrior = [change objectForKey:NSKeyValueChangeNotificationIsPriorKey] != nil;
        NSMutableDictionary *own = [NSMutableDictionary dictionaryWithObject:@(NSKeyValueChangeSetting) forKey:NSKeyValueChangeKindKey];
        [self detach];
        if (isPrior && options & NSKeyValueObservingOptionOld) {
            [oldValue release];
            oldValue = [[object valueForKeyPath:path] retain];
        }
        [own setValue:oldValue forKey:NSKeyValueChangeOldKey];
        if (isPrior) {
            if (!(options & NSKeyValueObservingOptionPrior)) return;
            [own setObject:@YES forKey:NSKeyValueChangeNotificationIsPriorKey];
        } else {
            [oldValue release];
            oldValue = nil;
            [self attach];
            if (options & NSKeyValueObservingOptionNew) [own setValue:[object valueForKeyPath:path] forKey:NSKeyValueChangeNewKey];
        }
        change = own;
    }
    [observer observeValueForKeyPath:path ofObject:object change:change context:context];
}

- (void)dealloc {
    @autoreleasepool {
        [self detach];
    }
    for (id *each = (id[]){path, head, rest, oldValue, nil}; *each; each++) [*each release];
    [super dealloc];
}

@end

static void (*originalAdd)(id, SEL, id, NSString *, NSKeyValueObservingOptions, void *), (*originalRemove)(id, SEL, id, NSString *);
/// The key of an object's array of links. The class RobjcPathLink guards them all.
static char linksKey;

static void addObserver(id self, SEL _cmd, id observer, NSString *path, NSKeyValueObservingOptions options, void *context) {
    NSUInteger dot = [path rangeOfString:@"."].location;
    if (dot == NSNotFound) return originalAdd(self, _cmd, observer, path, options, context);
    RobjcPathLink *link = [[RobjcPathLink new] autorelease];
    link->object = self;
    link->observer = observer;
    link->path = [path copy];
    link->head = [[path substringToIndex:dot] copy];
    link->rest = [[path substringFromIndex:dot + 1] copy];
    link->options = options & ~NSKeyValueObservingOptionInitial;
    link->context = context;
    [link attach];
    originalAdd(self, _cmd, link, link->head, NSKeyValueObservingOptionPrior, &link->head);
    @synchronized([RobjcPathLink class]) {
        NSMutableArray *all = objc_getAssociatedObject(self, &linksKey);
        if (!all) objc_setAssociatedObject(self, &linksKey, all = [NSMutableArray array], OBJC_ASSOCIATION_RETAIN_NONATOMIC);
        [all addObject:link];
    }
}

static void removeObserver(id self, SEL _cmd, id observer, NSString *path) {
    if ([path rangeOfString:@"."].location == NSNotFound) return originalRemove(self, _cmd, observer, path);
    RobjcPathLink *found = nil;
    @synchronized([RobjcPathLink class]) {
        NSMutableArray *all = objc_getAssociatedObject(self, &linksKey);
        for (RobjcPathLink *each in all)
            if (each->observer == observer && [each->path isEqual:path]) found = each;
        if (!found) return;
        [all removeObjectIdenticalTo:[[found retain] autorelease]];
    }
    [found detach];
    originalRemove(self, _cmd, found, found->head);
}

LAYERED_REPAIR(observed_paths, 2) {
    originalAdd = replaceInstanceMethod("NSObject", "addObserver:forKeyPath:options:context:", addObserver);
    originalRemove = replaceInstanceMethod("NSObject", "removeObserver:forKeyPath:", removeObserver);
}
