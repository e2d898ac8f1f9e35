// A large count stays exact, also while threads race.
//@ concurrent
#include <pthread.h>

#include "Mortal.h"

enum { MANY = 70000 };

static void *rise_and_fall(void *object) {
    for (int i = 0; i < MANY; i++) objc_retain((id)object);
    for (int i = 0; i < MANY; i++) objc_release((id)object);
    return NULL;
}

int main(void) {
    id object = [Mortal new];
    for (long count = 2; count <= MANY; count++) CHECK_EQ([objc_retain(object) retainCount], count);
    for (long count = MANY; count >= 2; count--) {
        CHECK_EQ([object retainCount], count);
        objc_release(object);
    }

    pthread_t other;
    CHECK_EQ(pthread_create(&other, NULL, rise_and_fall, object), 0);
    rise_and_fall(object);
    pthread_join(other, NULL);
    CHECK_EQ([object retainCount], 1);
    CHECK_EQ(deaths, 0);
    objc_release(object);
    CHECK_EQ(deaths, 1);
    return 0;
}
