//! The queue for a random opponent, which all nodes share.

use super::logs::insert_room;
use super::{Append, Store, in_time, stored_code};
use crate::code::Code;
use crate::time::Millis;
use anyhow::Result;
use sqlx::{AnyConnection, AssertSqlSafe, query, query_as, query_scalar};

/// A player who has not answered for this long is not paired.
const FRESH_FOR: Millis = 2_000;
/// And after this long their node has died, and the ticket is litter.
const KEPT_FOR: Millis = 60_000;

#[derive(Clone, Debug)]
pub struct Ticket {
    pub id: i64,
    pub player: String,
    pub variant: &'static str,
    /// What the player who takes this ticket needs in order to open the room.
    pub seeker: String,
    pub queued_at: Millis,
}

impl Store {
    /// Records that a ticket's holder was heard just now, and gives their room once there is one.
    ///
    /// It pairs them with the longest-waiting other player who has been heard since they queued. `open` is
    /// given that player's `seeker`, and makes the room's first entry.
    pub async fn seek(
        &self,
        ticket: &Ticket,
        now: Millis,
        open: impl FnOnce(&str) -> Result<Append>,
    ) -> Result<Option<Code>> {
        in_time(async {
            let mut transaction = self.writers.begin().await?;
            let mut room = renew(&mut transaction, ticket, now).await?;
            if room.is_none() {
                room = self.inherit(&mut transaction, ticket, now).await?;
            }
            if room.is_none()
                && let Some((partner, seeker)) = self.choose_partner(&mut transaction, ticket, now).await?
                && let first = open(&seeker)?
                && insert_room(&mut transaction, &first).await?
            {
                let entry = query("INSERT INTO entries (room, version, entry) VALUES ($1, 1, $2)");
                entry.bind(first.room.to_string()).bind(&first.entry).execute(&mut *transaction).await?;
                assign(&mut transaction, partner, first.room).await?;
                room = Some(first.room);
            }
            if let Some(room) = room {
                assign(&mut transaction, ticket.id, room).await?;
            }
            transaction.commit().await?;
            Ok(room)
        })
        .await
    }

    /// Takes over the room of the same player's earlier ticket, whose socket was lost before it could be told.
    async fn inherit(&self, connection: &mut AnyConnection, ticket: &Ticket, now: Millis) -> Result<Option<Code>> {
        let delete = query_scalar(AssertSqlSafe(format!(
            "DELETE FROM tickets WHERE id = (SELECT id FROM tickets WHERE room IS NOT NULL AND variant = $1
            AND player = $2 AND heard_at <= $3 LIMIT 1 {}) RETURNING room",
            self.dialect.take_rows
        )));
        let delete = delete.bind(ticket.variant).bind(&ticket.player).bind(now - FRESH_FOR);
        first_room(delete.fetch_all(connection).await?)
    }

    async fn choose_partner(
        &self,
        connection: &mut AnyConnection,
        ticket: &Ticket,
        now: Millis,
    ) -> Result<Option<(i64, String)>> {
        let select = query_as(AssertSqlSafe(format!(
            "SELECT id, seeker FROM tickets WHERE room IS NULL AND variant = $1 AND player <> $2 AND heard_at > $3
            ORDER BY queued_at LIMIT 1 {}",
            self.dialect.take_rows
        )));
        let select = select.bind(ticket.variant).bind(&ticket.player).bind(ticket.queued_at.max(now - FRESH_FOR));
        Ok(select.fetch_optional(connection).await?)
    }

    /// Takes a ticket out of the queue, and gives the room that it had been paired into, if any.
    pub async fn withdraw(&self, ticket: i64) -> Result<Option<Code>> {
        in_time(async {
            let delete = query_scalar("DELETE FROM tickets WHERE id = $1 RETURNING room").bind(ticket);
            first_room(delete.fetch_all(&self.writers).await?)
        })
        .await
    }

    pub async fn drop_old_tickets(&self, now: Millis) -> Result<()> {
        in_time(async {
            query("DELETE FROM tickets WHERE heard_at < $1").bind(now - KEPT_FOR).execute(&self.writers).await?;
            Ok(())
        })
        .await
    }
}

async fn renew(connection: &mut AnyConnection, ticket: &Ticket, now: Millis) -> Result<Option<Code>> {
    let upsert = query_scalar(
        "INSERT INTO tickets (id, player, variant, seeker, queued_at, heard_at) VALUES ($1, $2, $3, $4, $5, $6)
        ON CONFLICT (id) DO UPDATE SET heard_at = $6 RETURNING room",
    );
    let upsert = upsert.bind(ticket.id).bind(&ticket.player).bind(ticket.variant).bind(&ticket.seeker);
    first_room(upsert.bind(ticket.queued_at).bind(now).fetch_all(connection).await?)
}

async fn assign(connection: &mut AnyConnection, ticket: i64, room: Code) -> Result<()> {
    query("UPDATE tickets SET room = $1 WHERE id = $2").bind(room.to_string()).bind(ticket).execute(connection).await?;
    Ok(())
}

fn first_room(rooms: Vec<Option<String>>) -> Result<Option<Code>> {
    rooms.iter().flatten().next().map(|code| stored_code(code)).transpose()
}
