//! Type encodings.
