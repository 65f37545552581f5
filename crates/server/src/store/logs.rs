//! Each room's append-only log. The key `(room, version)` settles every race between nodes.

use super::{Store, in_time, stored_code};
use crate::code::Code;
use crate::time::Millis;
use anyhow::Result;
use serde::Serialize;
use sqlx::{AnyConnection, AssertSqlSafe, query, query_as, query_scalar};
use std::collections::HashSet;

/// The most rooms that one sweep takes on, so that moves never wait long behind it.
const SWEEP_SIZE: i64 = 100;

#[derive(Clone, Debug, Serialize)]
pub struct Append {
    pub room: Code,
    pub version: u32,
    pub entry: String,
    pub at: Millis,
    /// When the game must be looked at again, even if no node has it in memory.
    pub deadline: Option<Millis>,
}

/// A room's entries from one version on.
#[derive(Clone, Copy, Debug, Serialize)]
pub struct Cursor {
    pub room: Code,
    pub version: u32,
}

impl Store {
    /// Commits the entries together, and says of each whether it was written. One is not if its version
    /// is taken or its room is gone. Version 1 opens a room. After an error, all or none may have been written.
    pub async fn append(&self, batch: &[Append]) -> Result<Vec<bool>> {
        in_time(async {
            let mut transaction = self.writers.begin().await?;
            for first in batch.iter().filter(|append| append.version == 1) {
                insert_room(&mut transaction, first).await?;
            }
            let insert = query_as(self.dialect.insert_entries).bind(serde_json::to_string(batch)?);
            let mut inserted: HashSet<(String, i64)> = insert.fetch_all(&mut *transaction).await?.into_iter().collect();
            let written: Vec<bool> =
                batch.iter().map(|append| inserted.remove(&(append.room.to_string(), append.version.into()))).collect();

            let winners: Vec<&Append> = batch.iter().zip(&written).filter_map(|(won, &is)| is.then_some(won)).collect();
            query(self.dialect.update_rooms).bind(serde_json::to_string(&winners)?).execute(&mut *transaction).await?;
            self.announce(&mut transaction, &winners).await?;
            transaction.commit().await?;
            Ok(written)
        })
        .await
    }

    /// The entries at each cursor, in order. There are none in a room that does not exist.
    pub async fn read(&self, cursors: &[Cursor]) -> Result<Vec<Vec<String>>> {
        in_time(async {
            let select = query_as(self.dialect.select_entries).bind(serde_json::to_string(cursors)?);
            let rows: Vec<(i64, String)> = select.fetch_all(&self.readers).await?;
            let mut logs = vec![Vec::new(); cursors.len()];
            for (cursor, entry) in rows {
                logs[cursor as usize].push(entry);
            }
            Ok(logs)
        })
        .await
    }

    /// Some of the rooms whose deadline has passed.
    pub async fn overdue(&self, now: Millis) -> Result<Vec<Code>> {
        in_time(async {
            let select = query_scalar("SELECT code FROM rooms WHERE deadline <= $1 ORDER BY deadline DESC LIMIT $2");
            let codes: Vec<String> = select.bind(now).bind(SWEEP_SIZE).fetch_all(&self.readers).await?;
            codes.iter().map(|code| stored_code(code)).collect()
        })
        .await
    }

    pub async fn delete(&self, room: Code) -> Result<()> {
        in_time(async {
            query("DELETE FROM rooms WHERE code = $1").bind(room.to_string()).execute(&self.writers).await?;
            Ok(())
        })
        .await
    }

    /// Deletes some of the rooms that have been idle since a time, and counts them.
    pub async fn expire(&self, idle_since: Millis) -> Result<u64> {
        let take_rows = self.dialect.take_rows;
        let delete = format!(
            "DELETE FROM rooms WHERE code IN (SELECT code FROM rooms WHERE active_at <= $1 LIMIT $2 {take_rows})"
        );
        in_time(async {
            let delete = query(AssertSqlSafe(delete)).bind(idle_since).bind(SWEEP_SIZE);
            Ok(delete.execute(&self.writers).await?.rows_affected())
        })
        .await
    }
}

/// False if the code is taken.
pub(super) async fn insert_room(connection: &mut AnyConnection, first: &Append) -> Result<bool> {
    let insert = query("INSERT INTO rooms (code, active_at, deadline) VALUES ($1, $2, $3) ON CONFLICT DO NOTHING");
    let insert = insert.bind(first.room.to_string()).bind(first.at).bind(first.deadline);
    Ok(insert.execute(connection).await?.rows_affected() == 1)
}
