#include "strings.h"

id plain_string(int index) {
    return index == 0 ? @"hello" : index == 1 ? @"é€😀" : @"";
}
