//! What GCC's runtime exports beyond Apple's API.

mod hash;
mod memory;
mod sparse_array;
mod types;
