//! Reads any changelog into releases and entries, and says which changes break something.

#![no_std]

extern crate alloc;
#[cfg(test)]
extern crate std;

mod classify;
mod subjects;
mod text;
mod types;

#[cfg(feature = "unstable-training")]
#[doc(hidden)]
pub use classify::training;
pub use types::*;
