//! All that outlives a process, in SQLite or PostgreSQL. The store keeps entries without reading them.

mod dialect;
mod logs;
mod news;
mod nodes;
mod queue;
#[cfg(test)]
mod tests;

pub use logs::{Append, Cursor};
pub use news::{News, Subscription};
pub use nodes::{NODE_TIMEOUT, Roster};
pub use queue::Ticket;

use crate::code::Code;
use anyhow::{Context, Result, bail};
use dialect::Dialect;
use percent_encoding::{NON_ALPHANUMERIC, utf8_percent_encode};
use sqlx::any::{AnyConnectOptions, AnyPoolOptions};
use sqlx::migrate::{Migration, MigrationType, Migrator};
use sqlx::{AnyConnection, AnyPool, Connection, SqlSafeStr};
use std::fs::{File, TryLockError};
use std::time::Duration;

/// In order. One that has been released is never edited: its checksum is stored.
const MIGRATIONS: &[(&str, &str)] = &[("rooms", include_str!("../../migrations/1_rooms.sql"))];

/// A database that takes longer than this has failed.
const PATIENCE: Duration = Duration::from_secs(10);

pub struct Store {
    dialect: &'static Dialect,
    writers: AnyPool,
    readers: AnyPool,
    sharing: Sharing,
}

enum Sharing {
    /// SQLite cannot tell a second node what the first wrote, so a lock keeps it out.
    Alone {
        _lock: File,
    },
    Cluster {
        url: String,
    },
}

impl Store {
    /// Opens a file or a `postgres://` URL, and brings its tables up to date.
    pub async fn open(database: &str) -> Result<Self> {
        sqlx::any::install_default_drivers();
        match database.split_once("://") {
            Some(("postgres" | "postgresql", _)) => Self::postgres(database).await.context("cannot open PostgreSQL"),
            Some((scheme, _)) => bail!("a database is a file or a postgres:// URL, not {scheme}://"),
            None => Self::sqlite(database).await.with_context(|| format!("cannot open the database {database}")),
        }
    }

    async fn sqlite(path: &str) -> Result<Self> {
        if matches!(path, "" | ":memory:") {
            bail!("name a file: rooms must outlive the process");
        }
        let lock = File::create(format!("{path}.lock"))?;
        match lock.try_lock() {
            Err(TryLockError::WouldBlock) => bail!("another server is using it; several nodes need PostgreSQL"),
            locked => locked?,
        }
        let url = format!("sqlite:{}?mode=rwc", utf8_percent_encode(path, NON_ALPHANUMERIC));
        Self::connect(&url, &dialect::SQLITE, 1, Sharing::Alone { _lock: lock }).await
    }

    async fn postgres(url: &str) -> Result<Self> {
        Self::connect(url, &dialect::POSTGRES, 4, Sharing::Cluster { url: url.into() }).await
    }

    async fn connect(url: &str, dialect: &'static Dialect, writers: u32, sharing: Sharing) -> Result<Self> {
        let options: AnyConnectOptions = url.parse()?;
        // A pool would retry, and report a timeout instead of the cause.
        let mut first = in_time(async { Ok(AnyConnection::connect_with(&options).await?) }).await?;
        sqlx::raw_sql(dialect.set_up).execute(&mut first).await?;
        migrator().run(&mut first).await.context("cannot bring its tables up to date")?;
        first.close().await?;

        let pool = |size| {
            AnyPoolOptions::new()
                .max_connections(size)
                .test_before_acquire(false)
                .after_connect(|connection, _| {
                    Box::pin(async { sqlx::raw_sql(dialect.set_up).execute(connection).await.map(drop) })
                })
                .connect_lazy_with(options.clone())
        };
        Ok(Self { dialect, writers: pool(writers), readers: pool(2), sharing })
    }

    pub fn name(&self) -> &'static str {
        match self.sharing {
            Sharing::Alone { .. } => "sqlite",
            Sharing::Cluster { .. } => "postgres",
        }
    }

    pub async fn close(&self) {
        self.readers.close().await;
        self.writers.close().await;
    }
}

fn migrator() -> Migrator {
    let migrations = (1..).zip(MIGRATIONS).map(|(version, &(name, sql))| {
        Migration::new(version, name.into(), MigrationType::Simple, sql.into_sql_str(), false)
    });
    Migrator::with_migrations(migrations.collect())
}

/// Boxes the work too, which keeps its bulk out of every socket's task.
fn in_time<T>(work: impl Future<Output = Result<T>>) -> impl Future<Output = Result<T>> {
    let limited = Box::pin(tokio::time::timeout(PATIENCE, work));
    async { limited.await.context("the database did not answer in time")? }
}

fn stored_code(text: &str) -> Result<Code> {
    Code::read(text).with_context(|| format!("the stored code {text:?} is damaged"))
}
