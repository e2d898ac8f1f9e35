//! What GNUstep's runtime, libobjc2, offers beyond objc4's API.

pub mod beside;
mod block;
mod capabilities;
mod class;
mod collector;
mod counting;
mod object;
mod prototype;
mod selector;
mod slot;
