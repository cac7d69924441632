//! Versions and their order. No other stage has its own idea of one.

pub(crate) mod find;
mod key;
mod labels;
pub(crate) mod numbering;
pub(crate) mod order;
mod scheme;
