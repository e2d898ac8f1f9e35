/* GNU ld script
   Each image links the start object, which has the runtime bind it to Foundation. */
INPUT(robjc-mac-start.o librobjc-mac.so.0)
