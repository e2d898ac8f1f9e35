// An image of Apple's ABI whose image info has a version that does not exist.
__attribute__((used, section("objc_imageinfo"))) static const unsigned info[2] = {99, 0};

SEL selector(void) { return @selector(future); }
