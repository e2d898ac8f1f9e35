// Each image's +load runs before its own C constructors, and after those of the images that it depends on.
//@ abis: apple
//@ library: library parts/constructor.m -DCLASS=InLibrary '-DWHERE="library"'
//@ sources: parts/constructor.m -DCLASS=InProgram '-DWHERE="program"'
//@ plugin: plugin parts/constructor.m -DCLASS=InPlugin '-DWHERE="plugin"'
//> load of library
//> constructor of library
//> load of program
//> constructor of program
//> load of plugin
//> constructor of plugin
#include "dynamic.h"

int main(void) {
    open_plugin("./plugin.so");
    return 0;
}
