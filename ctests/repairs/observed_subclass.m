// Observing an object keeps a run-time subclass that hides behind -class.
//@ abis: mac
//@ needs: arc blocks foundation
//@ no-valgrind: Foundation's faults are run on purpose
//@ run: repaired
//@ run: unrepaired
//@ env: ROBJC_SKIP_REPAIRS=observed_subclass
#include "Watcher.h"

@interface Dial : NSObject
@property(nonatomic) double level;
@property(readonly) int direct;
@end

@implementation Dial
@end

static int hooks;

@interface Hooked : Dial
@end

@implementation Hooked
- (Class)class { return [Dial class]; }
- (void)setLevel:(double)level { hooks++; [super setLevel:level]; }
@end

int main(void) {
    CLAIM("the hook and the observers run, and the subclass outlasts them", {
        Dial *dial = [Dial new];
        object_setClass(dial, objc_getClass("Hooked"));
        Watcher *first = watch(dial, @"level", OldAndNew), *second = watch(dial, @"direct", OldAndNew);
        dial.level = 1.5;
        [dial removeObserver:first forKeyPath:@"level"];
        [dial setValue:@2 forKey:@"direct"];
        Class reported = [dial class];
        [dial removeObserver:second forKeyPath:@"direct"];
        return hooks == 1 && reported == objc_getClass("Hooked") && object_getClass(dial) == reported && [[first story] isEqual:@"0>1.5"] &&
               [[second story] isEqual:@"0>2"];
    });
}
