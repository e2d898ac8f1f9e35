//! Apple's ABI.
