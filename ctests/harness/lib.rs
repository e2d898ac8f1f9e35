//! Builds and runs the C and Objective-C tests.
