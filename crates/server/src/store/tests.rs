use super::*;
use crate::time::Millis;
use checkers_harness::{Database, on_both_stores};
use futures_util::future::try_join_all;

on_both_stores!(
    a_log_is_kept_in_order_and_survives_reopening,
    of_racing_writers_exactly_one_wins,
    deadlines_and_idleness_follow_the_last_entry,
    service_time_only_advances_and_silent_nodes_drop_out,
    strangers_are_paired_only_if_fit_and_present,
    a_crowd_is_paired_off_exactly,
    a_player_who_was_never_told_inherits_their_room,
    a_database_from_a_later_version_is_refused,
);

fn entry(room: Code, version: u32, text: &str) -> Append {
    Append { room, version, entry: text.into(), at: 0, deadline: None }
}

async fn new_room(store: &Store) -> Result<Code> {
    let room = Code::random();
    assert_eq!(store.append(&[entry(room, 1, "opened")]).await?, [true]);
    Ok(room)
}

fn ticket(id: i64, player: &str, variant: &'static str, queued_at: Millis) -> Ticket {
    Ticket { id, player: player.into(), variant, seeker: format!("seeker {id}"), queued_at }
}

/// A room's first entry names the partner.
async fn seek(store: &Store, ticket: &Ticket, now: Millis) -> Result<Option<Code>> {
    store.seek(ticket, now, |partner| Ok(entry(Code::random(), 1, partner))).await
}

async fn a_log_is_kept_in_order_and_survives_reopening(database: &Database) -> Result<()> {
    const AWKWARD: &str = r#"{"name":"Işıl '; \"\u0007\\ 👩"}"#;
    let store = Store::open(&database.address).await?;
    let (room, other, unknown) = (new_room(&store).await?, new_room(&store).await?, Code::random());
    let batch = [entry(other, 2, "b"), entry(unknown, 2, "c"), entry(room, 1, "d"), entry(room, 2, AWKWARD)];
    assert_eq!(store.append(&batch).await?, [true, false, false, true]);
    store.close().await;
    drop(store);

    let cursors = [(room, 1), (unknown, 1), (other, 2)].map(|(room, version)| Cursor { room, version });
    let logs = Store::open(&database.address).await?.read(&cursors).await?;
    assert_eq!(logs, [vec!["opened", AWKWARD], vec![], vec!["b"]]);
    Ok(())
}

async fn of_racing_writers_exactly_one_wins(database: &Database) -> Result<()> {
    let store = Store::open(&database.address).await?;
    let rooms = try_join_all((0..30).map(|_| new_room(&store))).await?;
    let batches = ["a", "b", "c", "d"].map(|writer| {
        let mut batch: Vec<_> = rooms.iter().map(|&room| entry(room, 2, writer)).collect();
        fastrand::shuffle(&mut batch);
        batch
    });
    let written = try_join_all(batches.iter().map(|batch| store.append(batch))).await?;

    let winners: Vec<_> = batches.iter().flatten().zip(written.concat()).filter(|&(_, won)| won).collect();
    assert_eq!(winners.len(), rooms.len());
    for (winner, _) in winners {
        assert_eq!(store.read(&[Cursor { room: winner.room, version: 2 }]).await?, [[winner.entry.as_str()]]);
    }
    Ok(())
}

async fn deadlines_and_idleness_follow_the_last_entry(database: &Database) -> Result<()> {
    let store = Store::open(&database.address).await?;
    let (timed, idle) = (new_room(&store).await?, new_room(&store).await?);
    store.append(&[Append { at: 50, deadline: Some(1 << 40), ..entry(timed, 2, "moved") }]).await?;
    store.append(&[Append { deadline: Some(1), ..entry(timed, 2, "lost the race") }]).await?;
    assert_eq!(store.overdue((1 << 40) - 1).await?, []);
    assert_eq!(store.overdue(1 << 40).await?, [timed]);

    assert_eq!(store.expire(49).await?, 1);
    assert_eq!(store.read(&[Cursor { room: idle, version: 1 }]).await?, [[""; 0]]);
    assert_eq!(store.append(&[entry(idle, 2, "late"), entry(timed, 3, "resigned")]).await?, [false, true]);
    assert_eq!(store.overdue(1 << 40).await?, []);
    store.delete(timed).await?;
    assert_eq!(store.read(&[Cursor { room: timed, version: 1 }]).await?, [[""; 0]]);
    Ok(())
}

async fn service_time_only_advances_and_silent_nodes_drop_out(database: &Database) -> Result<()> {
    let store = Store::open(&database.address).await?;
    store.beat(1, 1_000).await?;
    assert_eq!(store.beat(2, 0).await?, Roster { time: 1_000, alive: vec![1, 2] });
    assert_eq!(store.beat(2, 1_000 + NODE_TIMEOUT).await?.alive, [1, 2]);
    assert_eq!(store.beat(2, 1_001 + NODE_TIMEOUT).await?.alive, [2]);
    Ok(())
}

async fn strangers_are_paired_only_if_fit_and_present(database: &Database) -> Result<()> {
    let store = Store::open(&database.address).await?;
    let (ada, bob) = (ticket(1, "ada", "english", 0), ticket(2, "bob", "english", 100));
    for (ticket, now, why_not) in [
        (&ada, 10, "she is alone"),
        (&ticket(3, "ada", "english", 1), 20, "that is herself"),
        (&ticket(4, "can", "turkish", 1), 30, "that is another game"),
        (&bob, 110, "she has not answered since he came"),
        (&ada, 9_000, "he has long been silent"),
    ] {
        assert_eq!(seek(&store, ticket, now).await?, None, "{why_not}");
    }
    let room = seek(&store, &bob, 9_010).await?.unwrap();
    assert_eq!(store.read(&[Cursor { room, version: 1 }]).await?, [["seeker 1"]]);
    assert_eq!(seek(&store, &ada, 9_020).await?, Some(room));
    assert_eq!((store.withdraw(1).await?, store.withdraw(3).await?), (Some(room), None));

    let (eve, fay) = (ticket(5, "eve", "english", 9_000), ticket(6, "fay", "english", 9_000));
    assert_eq!(seek(&store, &eve, 9_030).await?, None, "the others are taken");
    store.withdraw(eve.id).await?;
    assert_eq!(seek(&store, &fay, 9_040).await?, None, "she cancelled");
    Ok(())
}

async fn a_crowd_is_paired_off_exactly(database: &Database) -> Result<()> {
    let store = Store::open(&database.address).await?;
    let tickets: Vec<_> = (0..40).map(|id| ticket(id, &id.to_string(), "turkish", 0)).collect();
    let mut rooms = try_join_all(tickets.iter().map(async |ticket| {
        loop {
            if let Some(room) = seek(&store, ticket, 1).await? {
                return anyhow::Ok(room);
            }
            tokio::time::sleep(Duration::from_millis(fastrand::u64(..20))).await;
        }
    }))
    .await?;
    rooms.sort();
    assert_eq!(rooms.chunk_by(|a, b| a == b).map(<[Code]>::len).collect::<Vec<_>>(), [2; 20]);
    Ok(())
}

async fn a_player_who_was_never_told_inherits_their_room(database: &Database) -> Result<()> {
    let store = Store::open(&database.address).await?;
    seek(&store, &ticket(1, "ada", "english", 0), 10).await?;
    let room = seek(&store, &ticket(2, "bob", "english", 0), 20).await?.unwrap();
    assert_eq!(seek(&store, &ticket(3, "ada", "english", 5_000), 5_010).await?, Some(room));
    assert_eq!(store.withdraw(1).await?, None);

    store.drop_old_tickets(600_000).await?;
    assert_eq!(store.withdraw(2).await?, None);
    Ok(())
}

async fn a_database_from_a_later_version_is_refused(database: &Database) -> Result<()> {
    let store = Store::open(&database.address).await?;
    sqlx::query("UPDATE _sqlx_migrations SET version = version + 1000").execute(&store.writers).await?;
    store.close().await;
    drop(store);
    let error = Store::open(&database.address).await.err().unwrap();
    assert!(format!("{error:#}").contains("migration 1001"), "{error:#}");
    Ok(())
}

#[tokio::test]
async fn sqlite_syncs_each_commit_and_admits_one_node() -> Result<()> {
    let folder = Database::sqlite()?;
    let path = format!("{} ı%20?#", folder.address);
    let store = Store::open(&path).await?;
    assert!(std::path::Path::new(&path).exists());
    let modes = sqlx::query_as("SELECT journal_mode, synchronous FROM pragma_journal_mode, pragma_synchronous");
    const FULL: i64 = 2;
    assert_eq!((String::from("wal"), FULL), modes.fetch_one(&store.writers).await?);
    let error = Store::open(&path).await.err().unwrap();
    assert!(format!("{error:#}").contains("another server"), "{error:#}");
    Ok(())
}

#[tokio::test]
async fn postgres_announces_a_batch_too_large_for_one_notice() -> Result<()> {
    let Some(database) = Database::postgres()? else { return Ok(()) };
    let (store, other) = tokio::try_join!(Store::open(&database.address), Store::open(&database.address))?;
    let room = new_room(&store).await?;
    let mut subscription = other.subscribe().await?.unwrap();
    let expected: News = (u32::MAX - 999..=u32::MAX).map(|version| (room, version)).collect();
    store.append(&expected.iter().map(|&(room, version)| entry(room, version, "")).collect::<Vec<_>>()).await?;

    let mut heard = News::new();
    while heard.len() < expected.len() {
        heard.extend(tokio::time::timeout(checkers_harness::PATIENCE, subscription.next()).await??);
    }
    assert_eq!(heard, expected);
    Ok(())
}
