//! GCC's own functions.
