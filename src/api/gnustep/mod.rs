//! The functions that only GNUstep's runtime has. Its counting, exception and block functions are with their topics.

mod capabilities;
mod class;
mod collector;
mod object;
mod selector;
mod slot;
