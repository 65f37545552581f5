//! How the nodes on one PostgreSQL learn of each other's writes. A notice holds only rooms and versions.

use super::{Append, Sharing, Store, in_time};
use crate::code::Code;
use anyhow::{Context, Result};
use sqlx::AnyConnection;
use sqlx::postgres::PgListener;
use std::time::Duration;

const CHANNEL: &str = "checkers";
/// At up to 18 bytes each, these fit PostgreSQL's limit of 8,000 bytes.
const ROOMS_PER_NOTICE: usize = 400;
/// A connection that has been quiet for this long is asked whether it is still there.
const LONGEST_QUIET: Duration = Duration::from_secs(5);

/// Rooms, and the versions that they have reached.
pub type News = Vec<(Code, u32)>;

pub struct Subscription(PgListener);

impl Store {
    /// Hears of every commit from now on. None where this is the only node.
    pub async fn subscribe(&self) -> Result<Option<Subscription>> {
        let Sharing::Cluster { url } = &self.sharing else { return Ok(None) };
        in_time(async {
            let mut listener = PgListener::connect(url).await?;
            listener.eager_reconnect(false);
            listener.listen(CHANNEL).await?;
            Ok(Some(Subscription(listener)))
        })
        .await
    }

    pub(super) async fn announce(&self, connection: &mut AnyConnection, written: &[&Append]) -> Result<()> {
        let Some(notify) = self.dialect.notify else { return Ok(()) };
        for some in written.chunks(ROOMS_PER_NOTICE) {
            let notice: String = some.iter().map(|append| format!("{}:{} ", append.room, append.version)).collect();
            sqlx::query(notify).bind(CHANNEL).bind(notice).execute(&mut *connection).await?;
        }
        Ok(())
    }
}

impl Subscription {
    /// After an error, news may have been missed: subscribe again, and then read every room.
    pub async fn next(&mut self) -> Result<News> {
        loop {
            if let Ok(notice) = tokio::time::timeout(LONGEST_QUIET, self.0.try_recv()).await {
                let notice = notice?.context("the connection that listens was lost")?;
                return Ok(notice.payload().split(' ').filter_map(read_item).collect());
            }
            in_time(async { Ok(sqlx::query("SELECT 1").execute(&mut self.0).await?) }).await?;
        }
    }
}

fn read_item(item: &str) -> Option<(Code, u32)> {
    let (code, version) = item.split_once(':')?;
    Some((Code::read(code)?, version.parse().ok()?))
}
