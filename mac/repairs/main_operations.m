// The main operation queue runs its operations from the main thread's run loop. Foundation's is an ordinary queue.

#import "Repair.h"

@interface RobjcMainOperationQueue : NSOperationQueue
@end

@implementation RobjcMainOperationQueue {
    // Both are guarded by the queue. An operation is in the first until it has finished, and in the second until it starts.
    NSMutableArray<NSOperation *> *_unfinished, *_unstarted;
}

- (instancetype)init {
    if (!(self = [super init])) return nil;
    _unfinished = [NSMutableArray new], _unstarted = [NSMutableArray new];
    self.name = @"NSOperationQueue Main Queue";
    return self;
}

- (NSInteger)maxConcurrentOperationCount { return 1; }
- (NSUInteger)operationCount { return self.operations.count; }
- (void)cancelAllOperations { [self.operations makeObjectsPerformSelector:@selector(cancel)]; }
- (void)waitUntilAllOperationsAreFinished { [self.operations makeObjectsPerformSelector:@selector(waitUntilFinished)]; }
- (void)wake { [self performSelectorOnMainThread:@selector(advance) withObject:nil waitUntilDone:NO]; }

- (NSArray *)operations {
    @synchronized(self) {
        return [[_unfinished copy] autorelease];
    }
}

- (void)addOperation:(NSOperation *)operation {
    if (![operation isKindOfClass:NSOperation.class]) [NSException raise:NSInvalidArgumentException format:@"%@ is no operation", operation];
    [operation addObserver:self forKeyPath:@"isReady" options:0 context:NULL];
    [operation addObserver:self forKeyPath:@"isFinished" options:0 context:NULL];
    @synchronized(self) {
        [_unfinished addObject:operation];
        [_unstarted addObject:operation];
    }
    // Without a run loop, Foundation would perform at once.
    if (NSThread.isMainThread) [NSRunLoop currentRunLoop];
    [self wake];
}

- (void)addOperations:(NSArray *)operations waitUntilFinished:(BOOL)waits {
    for (NSOperation *operation in operations) [self addOperation:operation];
    if (waits) [operations makeObjectsPerformSelector:@selector(waitUntilFinished)];
}

- (void)observeValueForKeyPath:(NSString *)path ofObject:(NSOperation *)operation change:(NSDictionary *)change context:(void *)context {
    if (![path isEqual:@"isFinished"]) return [self wake];
    if (!operation.isFinished) return;
    @synchronized(self) {
        NSUInteger index = [_unfinished indexOfObjectIdenticalTo:[[operation retain] autorelease]];
        if (index == NSNotFound) return;
        [_unfinished removeObjectAtIndex:index];
    }
    [operation removeObserver:self forKeyPath:@"isReady"];
    [operation removeObserver:self forKeyPath:@"isFinished"];
}

// Starts the first operation that is ready. There is a call for each that becomes so.
- (void)advance {
    NSOperation *next = nil;
    @synchronized(self) {
        NSUInteger index = [_unstarted indexOfObjectPassingTest:^BOOL(NSOperation *each, NSUInteger at, BOOL *stop) { return each.isReady; }];
        if (index == NSNotFound) return;
        next = [[_unstarted[index] retain] autorelease];
        [_unstarted removeObjectAtIndex:index];
    }
    if (!next.isFinished) [next start];
}
@end

static id mainQueue(id self, SEL _cmd) {
    static NSOperationQueue *queue;
    @synchronized(RobjcMainOperationQueue.class) {
        return queue ?: (queue = [RobjcMainOperationQueue new]);
    }
}

static id (*originalCurrentQueue)(id, SEL);
static id currentQueue(id self, SEL _cmd) { return NSThread.isMainThread ? mainQueue(self, _cmd) : originalCurrentQueue(self, _cmd); }

REPAIR(main_operations) {
    replaceClassMethod("NSOperationQueue", "mainQueue", mainQueue);
    originalCurrentQueue = replaceClassMethod("NSOperationQueue", "currentQueue", currentQueue);
}
