// A program with no classes of its own links against a chain of libraries that have some.
//@ abis: apple
//@ only: linux
//@ linkers: bfd gold lld mold
//@ link-flags: -rdynamic -Wl,--no-as-needed
//@ library: first parts/loading_class.m -DNAME=First
//@ library: second parts/loading_class.m -DNAME=Second
//@ library: third parts/loading_class.m -DNAME=Third
//> First
//> Second
//> Third
int main(void) { return 0; }
