//! The runtime's way to the tool's log, which the probe writes to as well.

#[path = "../../src/services/trace/record/channel.rs"]
mod channel;
#[path = "../../src/services/trace/record/ring.rs"]
mod ring;

pub use channel::Channel;
