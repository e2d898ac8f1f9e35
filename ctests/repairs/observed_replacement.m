// Each replacement through an array proxy is reported once.
//@ abis: mac
//@ needs: blocks foundation
//@ no-valgrind: Foundation's faults are run on purpose
//@ run: repaired
//@ run: unrepaired
//@ env: ROBJC_SKIP_REPAIRS=observed_replacement
#include "Claim.h"

@interface Shelf : NSObject
@property(retain) NSMutableArray *books;
@property int replacements;
@end

@implementation Shelf
- (void)insertObject:(id)book inBooksAtIndex:(NSUInteger)index { [_books insertObject:book atIndex:index]; }
- (void)removeObjectFromBooksAtIndex:(NSUInteger)index { [_books removeObjectAtIndex:index]; }
- (void)observeValueForKeyPath:(NSString *)path ofObject:(id)object change:(NSDictionary *)change context:(void *)context {
    _replacements += [change[NSKeyValueChangeKindKey] intValue] == NSKeyValueChangeReplacement ? 1 : 100;
}
@end

int main(void) {
    CLAIM("twice", {
        Shelf *shelf = [Shelf new];
        shelf.books = [NSMutableArray arrayWithObject:@"a"];
        [shelf addObserver:shelf forKeyPath:@"books" options:0 context:NULL];
        NSMutableArray *proxy = [shelf mutableArrayValueForKey:@"books"];
        [proxy replaceObjectAtIndex:0 withObject:@"b"];
        [proxy replaceObjectAtIndex:0 withObject:@"c"];
        return shelf.replacements == 2 && [shelf.books isEqual:@[@"c"]];
    });
}
