//! objc4's private functions.
