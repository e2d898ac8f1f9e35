//! Entry points outside objc4's public headers that Foundations, bridges and debugging tools call.

mod cache;
mod cast;
mod class;
mod message;
mod message_log;
mod method;
mod selector;
