//! Versions and their order. No other stage has its own idea of one.

pub(crate) mod find;
mod labels;
pub(crate) mod order;
