//! The `robjc` tool.
