//! The Smart Game Format, FF[1] to FF[4].

mod build;
mod grammar;
mod names;
mod properties;
mod scattered;
mod values;
mod write;

pub(crate) use build::parse;
pub use write::to_sgf;
