namespace {
struct Witness {
    void (*log)(const char *);
    ~Witness() { log("Objective-C++ destructor"); }
};
}

extern "C" void with_destructor_and_finally(void (*body)(void), void (*log)(const char *)) {
    Witness witness = {log};
    @try {
        body();
    } @finally {
        log("Objective-C++ finally");
    }
}
