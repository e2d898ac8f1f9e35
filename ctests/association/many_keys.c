// Owners with few keys and with many agree with a plain table through any sets and removals, and release each value once.
#include <objc/objc-arc.h>

#include "dynamic.h"

enum { OWNERS = 5, KEYS = 40, VALUES = 3 };

static id owners[OWNERS], values[VALUES + 1], expected[OWNERS][KEYS];
static const void *keys[KEYS];

static void check_all(void) {
    for (int v = 0; v < VALUES; v++) {
        long references = 1;
        for (int o = 0; o < OWNERS; o++)
            for (int k = 0; k < KEYS; k++) references += expected[o][k] == values[v];
        CHECK_EQ(SEND(long, values[v], sel_registerName("retainCount")), references);
    }
    for (int o = 0; o < OWNERS; o++)
        for (int k = 0; k < KEYS; k++) CHECK(objc_getAssociatedObject(owners[o], keys[k]) == expected[o][k]);
}

int main(void) {
    Class root = objc_getClass("NSObject");
    for (int o = 0; o < OWNERS; o++) owners[o] = class_createInstance(root, 0);
    for (int v = 0; v < VALUES; v++) values[v] = class_createInstance(root, 0);
    for (long k = 0; k < KEYS; k++) keys[k] = k % 2 ? (void *)numbered_selector("key", k) : (void *)(k / 2 - 1);

    unsigned seed = 1;
    for (int step = 0; step < test_rounds(1500); step++) {
        int o = rand_r(&seed) % OWNERS, k = rand_r(&seed) % (KEYS >> o), action = rand_r(&seed) % 150;
        if (action > 1) {
            expected[o][k] = values[action % (VALUES + 1)];
            objc_setAssociatedObject(owners[o], keys[k], expected[o][k], OBJC_ASSOCIATION_RETAIN_NONATOMIC);
        } else {
            if (action == 0) objc_removeAssociatedObjects(owners[o]);
            else objc_release(owners[o]), owners[o] = class_createInstance(root, 0);
            memset(expected[o], 0, sizeof expected[o]);
        }
        check_all();
    }
    return 0;
}
