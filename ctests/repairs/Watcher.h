// An observer that keeps what it hears.
#include "Claim.h"

@interface Watcher : NSObject
@property(readonly) NSMutableArray<NSDictionary *> *changes;
@property(readonly) void *lastContext;
@end

@implementation Watcher
- (instancetype)init {
    if ((self = [super init])) _changes = [NSMutableArray new];
    return self;
}
- (void)observeValueForKeyPath:(NSString *)path ofObject:(id)object change:(NSDictionary *)change context:(void *)context {
    [_changes addObject:[change copy]];
    _lastContext = context;
}
/// Such as `1>2 2>3`.
- (NSString *)story {
    NSMutableArray *steps = [NSMutableArray array];
    for (NSDictionary *change in _changes)
        [steps addObject:[NSString stringWithFormat:@"%@>%@", change[NSKeyValueChangeOldKey] ?: @"", change[NSKeyValueChangeNewKey] ?: @""]];
    return [steps componentsJoinedByString:@" "];
}
@end

static Watcher *watch(id object, NSString *path, NSKeyValueObservingOptions options) {
    Watcher *watcher = [Watcher new];
    [object addObserver:watcher forKeyPath:path options:options context:NULL];
    return watcher;
}

enum { OldAndNew = NSKeyValueObservingOptionOld | NSKeyValueObservingOptionNew };
