//! Unreliable players keep playing while the server is killed again and again.
//!
//! `CHECKERS_FAULT_SEED` chooses the moves, the faults and the victims. The system chooses the interleaving.

use crate::unreliable_player::{Arena, Record, UnreliablePlayer};
use crate::{RULES, start};
use anyhow::{Context, Result};
use checkers_harness::{Client, Database, PATIENCE};
use checkers_server::protocol::{Rules, Variant};
use std::collections::BTreeMap;
use std::sync::Arc;
use std::sync::atomic::Ordering::Relaxed;
use std::time::Duration;
use tokio::task::JoinSet;
use tokio::time::{sleep, timeout};

const KILLS: usize = 20;
const GAMES: usize = 4;

#[tokio::test(flavor = "multi_thread", worker_threads = 1)]
async fn no_move_is_lost_or_doubled_on_sqlite() -> Result<()> {
    survive_kills(&Database::sqlite()?, 1).await
}

#[tokio::test(flavor = "multi_thread", worker_threads = 1)]
async fn no_move_is_lost_or_doubled_on_two_postgres_nodes() -> Result<()> {
    let Some(database) = Database::postgres()? else { return Ok(()) };
    survive_kills(&database, 2).await
}

async fn survive_kills(database: &Database, node_count: usize) -> Result<()> {
    let seed = std::env::var("CHECKERS_FAULT_SEED").map_or(Ok(1), |seed| seed.parse())?;
    let mut random = fastrand::Rng::with_seed(seed);
    let mut nodes = (0..node_count).map(|_| start(database)).collect::<Result<Vec<_>>>()?;
    let arena = Arc::new(Arena::default());
    arena.servers.write().await.extend(nodes.iter().map(|node| node.address));

    let mut games = JoinSet::new();
    for variant in [Variant::English, Variant::Turkish].into_iter().cycle().take(GAMES) {
        let pair = Client::pair([nodes[0].address; 2], Rules { variant, ..RULES }).await?;
        let [host, guest] = pair.map(|client| UnreliablePlayer::new(&client, arena.clone(), random.fork()));
        games.spawn(async { tokio::try_join!(host.play(), guest.play()) });
    }

    for _ in 0..KILLS {
        let target = arena.acknowledged.load(Relaxed) + random.usize(10..50);
        let progress = async {
            while arena.acknowledged.load(Relaxed) < target {
                sleep(Duration::from_millis(5)).await;
            }
        };
        tokio::select! {
            waited = timeout(PATIENCE, progress) => waited.context("play has stalled")?,
            Some(failed) = games.join_next() => return failed?.map(|_| panic!("a game stopped early")),
        }
        let victim = nodes.swap_remove(random.usize(..node_count));
        arena.servers.write().await.retain(|&address| address != victim.address);
        drop(victim);
        nodes.push(start(database)?);
        arena.servers.write().await.push(nodes[node_count - 1].address);
    }
    arena.finishing.store(true, Relaxed);
    let records = timeout(PATIENCE, games.join_all()).await?.into_iter().collect::<Result<Vec<_>>>()?;

    // What counts is what the database holds, so the last word goes to a node that has seen nothing.
    drop(nodes);
    let judge = start(database)?;
    for (host, guest) in records {
        let mut ends = Vec::new();
        for record in [&host, &guest] {
            let mut client = Client::connect(judge.address, &record.token).await?;
            client.join(&record.code).await?;
            ends.push((client.seen().view.round, client.seen().game()?));
        }
        assert_eq!(ends[0], ends[1]);
        check_records(&host, &guest, ends[0].0, ends[0].1.moves());
    }
    let [moves, in_doubt] = [&arena.acknowledged, &arena.in_doubt].map(|count| count.load(Relaxed));
    println!("seed {seed}: {moves} moves were acknowledged, and {in_doubt} times a socket ended on an unanswered one");
    assert!(in_doubt > 0);
    Ok(())
}

/// Every round holds exactly the moves that were acknowledged, each once and in its place.
fn check_records(host: &Record, guest: &Record, last_round: u32, stored: Vec<String>) {
    let mut acknowledged = [&host.acknowledged[..], &guest.acknowledged[..]].concat();
    acknowledged.sort();
    for record in [host, guest] {
        let mut rounds: BTreeMap<_, _> = record.rounds.clone();
        let last_seen = rounds.insert(last_round, stored.clone()).unwrap_or_default();
        assert!(stored.starts_with(&last_seen));
        let played =
            rounds.into_iter().flat_map(|(round, moves)| (0..).zip(moves).map(move |(ply, it)| (round, ply, it)));
        assert_eq!(played.collect::<Vec<_>>(), acknowledged);
    }
}
