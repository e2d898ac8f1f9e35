/* GNU ld script
   Each image links the start object, which has the runtime bind its class symbols to Foundation.
   Rust's objc2 asks for -lobjc, and gets here through robjc/rust/libobjc.so. */
INPUT(robjc-rust-start.o librobjc.so.0 librobjc-rust.so.0 -lgnustep-base)
