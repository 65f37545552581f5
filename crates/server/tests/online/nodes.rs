//! Two nodes on one PostgreSQL.

use crate::queue::find_game;
use crate::*;
use checkers_server::protocol::{Action, Refusal, Seat};

async fn two_nodes() -> Result<Option<(Database, Server, Server)>> {
    let Some(database) = Database::postgres()? else { return Ok(None) };
    let (one, two) = tokio::try_join!(start(&database, &[]), start(&database, &[]))?;
    Ok(Some((database, one, two)))
}

#[tokio::test]
async fn strangers_on_different_nodes_meet_and_play() -> Result<()> {
    let Some((_database, one, two)) = two_nodes().await? else { return Ok(()) };
    let mut players = [visitor(&one).await?, visitor(&two).await?];
    let [ada, bob] = &mut players;
    tokio::try_join!(find_game(ada, Variant::Turkish), find_game(bob, Variant::Turkish))?;
    players.sort_by_key(|player| player.seen().you != Some(Seat::Host));
    let [host, guest] = &mut players;

    assert_eq!(host.play("e3-e4").await?, None);
    guest.until(|room| room.moves.len() == 1 && room.view.host.online).await?;
    assert_eq!(guest.play("a6-a5").await?, None);
    host.until(|room| room.moves == ["e3-e4", "a6-a5"]).await.map(drop)
}

#[tokio::test]
async fn races_between_nodes_have_one_winner() -> Result<()> {
    let Some((_database, one, two)) = two_nodes().await? else { return Ok(()) };
    for _ in 0..5 {
        let (mut host, mut ada, mut bob) = (visitor(&one).await?, visitor(&one).await?, visitor(&two).await?);
        host.create(UNTIMED).await?;
        tokio::try_join!(ada.join(&host.seen().code), bob.join(&host.seen().code))?;
        assert_eq!([ada.seen().you, bob.seen().you].iter().flatten().collect::<Vec<_>>(), [&Seat::Guest]);

        let mut tab = another_tab(&two, &host).await?;
        let answers = tokio::try_join!(host.play("22-18"), tab.play("21-17"))?;
        assert!(matches!(answers, (None, Some(Refusal::NotYourTurn)) | (Some(Refusal::NotYourTurn), None)));
        assert_eq!((host.seen().moves.len(), &host.seen().moves), (1, &tab.seen().moves));
    }
    Ok(())
}

#[tokio::test]
async fn a_node_that_loses_its_connections_catches_up() -> Result<()> {
    let Some((database, one, two)) = two_nodes().await? else { return Ok(()) };
    let [mut host, mut guest] = Client::pair([one.address(), two.address()], UNTIMED).await?;
    // An entry that no notice announces, as if it had come while the node was not listening.
    let unannounced = r#"INSERT INTO entries SELECT room, max(version) + 1, '{"at":1,"change":{"moved":"22-18"}}'
        FROM entries GROUP BY room"#;
    let disconnect = "SELECT pg_terminate_backend(pid) FROM pg_stat_activity
        WHERE datname = current_database() AND pid <> pg_backend_pid()";
    sql(&database, unannounced).await?;
    sql(&database, disconnect).await?;
    guest.until(|room| room.moves == ["22-18"]).await?;

    let reply = guest.prepare(Action::Move { ply: 1, notation: "11-16".into() });
    while let Some(refusal) = guest.ask(&reply).await? {
        assert_eq!(refusal, Refusal::Unavailable);
    }
    host.until(|room| room.moves == ["22-18", "11-16"]).await.map(drop)
}
