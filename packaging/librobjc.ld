/* GNU ld script
   Apple's ABI gives an image no constructor, so each image links the start object, which announces it to the runtime. */
INPUT(robjc-start.o librobjc.so.0)
