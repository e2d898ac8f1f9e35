//! GCC's ABI.
