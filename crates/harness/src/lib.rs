//! Drives real servers on loopback, for the server's tests and its load benchmark. Nothing that ships depends on it.

mod client;
mod database;
mod http;
mod postgres;
mod process;

pub use client::{Client, SeenRoom, new_token};
pub use database::Database;
pub use http::{Reply, get, metric};
pub use process::ServerProcess;

/// Only a failure takes this long, even on a busy machine.
pub const PATIENCE: std::time::Duration = std::time::Duration::from_secs(60);
