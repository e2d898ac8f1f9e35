//! The personality routine of GCC's ABI.

use crate::services::exception::personality::{Dialect, LIKE_CXX, export_personality};

export_personality!(__gnu_objc_personality_v0, Dialect { names_classes: true, takes_object: true, ..LIKE_CXX });
