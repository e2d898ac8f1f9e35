//! The GNUstep 2 ABIs.
