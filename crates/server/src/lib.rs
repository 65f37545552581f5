//! Online play.

pub mod protocol;
