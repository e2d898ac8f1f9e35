//! ARC on a Foundation that counts for itself.
