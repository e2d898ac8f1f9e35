// Metadata of a version that no compiler emits is refused with a line that names the version and the image.
//@ only: linux
//@ abis: c
//@ plugin: future parts/future_image.m abi=apple
//@ run: apple
//@ abort: ^objc\[\d+\]: .*(future\.so.*99|99.*future\.so)
//@ run: gcc
//@ abort: ^objc\[\d+\]: .*(/test.*99|99.*/test)
//@ run: gnustep
//@ abort: ^objc\[\d+\]: .*(/test.*99|99.*/test)
#include "dynamic.h"

// Both GNU records begin with their version.
static long record[20] = {99, 32, (long)"future.m"};

static void load_with(const char *function) {
    ((void (*)(void *))dlsym(RTLD_DEFAULT, function))(record);
}

int main(int argc, char **argv) {
    if (strcmp(argv[1], "apple") == 0) open_plugin("./future.so");
    if (strcmp(argv[1], "gcc") == 0) load_with("__objc_exec_class");
    if (strcmp(argv[1], "gnustep") == 0) load_with("__objc_load");
    return 0;
}
