//! robjc, an Objective-C runtime.
