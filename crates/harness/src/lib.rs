//! Drives real servers on loopback, for the server's tests and its load benchmark. Nothing that ships depends on it.

mod client;
mod daemon;
mod database;
mod http;
mod port;
mod postgres;
mod process;
mod relay;

pub use client::{Client, SeenRoom, new_token, quick_seek};
pub use daemon::Daemon;
pub use database::Database;
pub use http::{Reply, get, metric};
pub use postgres::Postgres;
pub use process::ServerProcess;
pub use relay::Relay;

include!(concat!(env!("OUT_DIR"), "/needing.rs"));

/// The path of nginx, as the build found it.
pub const NGINX: &str = env!("PROGRAM_nginx");
/// The path of PgBouncer, as the build found it.
pub const PGBOUNCER: &str = env!("PROGRAM_pgbouncer");
/// Whether the tests that need PostgreSQL are run.
pub fn has_postgres() -> bool {
    std::path::Path::new(env!("PROGRAM_initdb")).is_absolute()
}

/// Only a failure takes this long, even on a busy machine.
pub const PATIENCE: std::time::Duration = std::time::Duration::from_secs(60);
