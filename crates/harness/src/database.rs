use crate::postgres::Postgres;
use anyhow::Result;
use std::io::Write;
use std::sync::LazyLock;
use tempfile::TempDir;

/// An empty database, for one test.
pub struct Database {
    /// The value for `--database`.
    pub address: String,
    _folder: Option<TempDir>,
}

impl Database {
    pub fn sqlite() -> Result<Self> {
        let folder = tempfile::tempdir()?;
        Ok(Self { address: folder.path().join("checkers.db").display().to_string(), _folder: Some(folder) })
    }

    /// A new database in this process's throwaway PostgreSQL. If none is installed, it reports a skip.
    ///
    /// # Panics
    /// If PostgreSQL is installed but does not start.
    pub fn postgres() -> Result<Option<Self>> {
        static SHARED: LazyLock<Option<Postgres>> = LazyLock::new(|| Postgres::start().expect("PostgreSQL starts"));
        let Some(postgres) = &*SHARED else {
            // Unlike `eprintln!`, this is not hidden when a test passes.
            let thread = std::thread::current();
            let name = thread.name().unwrap_or_default();
            writeln!(std::io::stderr(), "SKIPPED {name}: PostgreSQL is not installed (no initdb was found)")?;
            return Ok(None);
        };
        Ok(Some(Self { address: postgres.create_database()?, _folder: None }))
    }
}

/// Declares the tests `sqlite::NAME` and `postgres::NAME` for each `async fn NAME(&Database) -> Result<()>`.
#[macro_export]
macro_rules! on_both_stores {
    ($($test:ident),+ $(,)?) => {
        mod sqlite {
            $(#[tokio::test]
            async fn $test() -> anyhow::Result<()> {
                super::$test(&$crate::Database::sqlite()?).await
            })+
        }

        mod postgres {
            $(#[tokio::test]
            async fn $test() -> anyhow::Result<()> {
                let Some(database) = $crate::Database::postgres()? else { return Ok(()) };
                super::$test(&database).await
            })+
        }
    };
}
