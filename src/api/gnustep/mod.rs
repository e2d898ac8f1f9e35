//! libobjc2's own functions.
