use crate::*;
use checkers_harness::on_both_stores;
use checkers_server::protocol::{Reason, RoomKind, Seat};

on_both_stores!(only_strangers_who_are_still_there_are_paired, a_game_is_called_off_for_one_who_never_arrives);

/// Queues, and answers pings until there is a room.
pub async fn find_game(client: &mut Client, variant: Variant) -> Result<()> {
    assert_eq!(client.ask(&seek(variant)).await?, None);
    client.until(|_| true).await.map(drop)
}

/// Queues, and answers pings until the store has this many tickets. After that the client is as good as asleep.
async fn queue_and_doze(client: &mut Client, database: &Database, tickets: usize) -> Result<()> {
    let stored = eventually("it was queued", async || Ok(sql(database, "SELECT id FROM tickets").await? == tickets));
    tokio::select! {
        found = find_game(client, Variant::English) => panic!("it did not stay in the queue: {found:?}"),
        stored = stored => stored,
    }
}

async fn only_strangers_who_are_still_there_are_paired(database: &Database) -> Result<()> {
    let server = start(database, &["--queue-clock=120+1"]).await?;
    let mut cancels = visitor(&server).await?;
    queue_and_doze(&mut cancels, database, 1).await?;
    assert_eq!(cancels.ask(&ClientMessage::Leave).await?, None);
    assert_eq!(sql(database, "SELECT id FROM tickets").await?, 0);

    let mut sleeps = visitor(&server).await?;
    let mut same_browser = Client::connect(server.address(), &sleeps.token).await?;
    queue_and_doze(&mut sleeps, database, 1).await?;
    queue_and_doze(&mut same_browser, database, 2).await?;
    drop(same_browser);
    until_metric(&server, "seekers", 1.0).await?;

    let (mut ada, mut bob) = (visitor(&server).await?, visitor(&server).await?);
    tokio::try_join!(find_game(&mut ada, Variant::English), find_game(&mut bob, Variant::English))?;
    let room = ada.seen();
    assert_eq!((&room.code, room.you.map(Seat::other)), (&bob.seen().code, bob.seen().you));
    assert_eq!((room.view.kind, room.view.running), (RoomKind::Random, Some(Seat::Host)));
    assert_eq!(room.view.rules.clock, Some(TimeControl { seconds: 120, increment: 1 }));
    Ok(())
}

async fn a_game_is_called_off_for_one_who_never_arrives(database: &Database) -> Result<()> {
    let server = start(database, &[]).await?;
    let (mut leaves, mut stays) = (visitor(&server).await?, visitor(&server).await?);
    queue_and_doze(&mut leaves, database, 1).await?;
    // As if they had answered one last ping just before they were paired.
    sql(database, "UPDATE tickets SET heard_at = heard_at + 600000").await?;
    find_game(&mut stays, Variant::English).await?;
    drop(leaves);
    let view = &stays.until(|room| room.view.outcome.is_some()).await?.view;
    assert_eq!((view.outcome.unwrap().reason, view.host.wins, view.draws), (Reason::Abandoned, 0, 0));
    Ok(())
}
