//! Generates the declarations in `include/`.
