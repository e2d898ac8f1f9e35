//! The runtime's own classes.
