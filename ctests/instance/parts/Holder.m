#include "Holder.h"

@implementation Holder {
    long number;
    id strong;
    __weak id weak;
    __unsafe_unretained id unretained;
    id several[3];
}
@end
