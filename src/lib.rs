//! Reads any changelog into releases and entries, and says which changes break something.

#![no_std]

extern crate alloc;
#[cfg(test)]
extern crate std;

mod classify;
mod subjects;
mod text;
mod types;

pub use types::*;
