// Under the GNU ABIs a handler may free the object that it caught.
//@ abis: -apple
#include "Errors.h"

int main(void) {
    @try {
        throwObject([Error new]);
    } @catch (Error *caught) {
        CHECK_EQ([caught retainCount], 1);
        [caught dealloc];
    }
    CHECK_EQ(deaths, 1);
    return 0;
}
