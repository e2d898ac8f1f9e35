#include "Root.h"

id make(Class cls) {
    return [cls new];
}
