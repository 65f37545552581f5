//! The load benchmark. It starts its own servers on loopback, and can be aimed at nothing else.

mod game;

use anyhow::{Context, Result, ensure};
use checkers_harness::{Database, ServerProcess, metric};
use clap::{Parser, ValueEnum};
use game::{Game, MOVE_INTERVAL};
use std::net::SocketAddr;
use std::ops::Range;
use std::path::Path;
use std::sync::{Arc, OnceLock};
use std::time::Duration;
use tokio::sync::{Semaphore, mpsc};
use tokio::task::JoinSet;
use tokio::time::{Instant, timeout};

const WARM_UP: Duration = Duration::from_secs(5);
/// A run fails if opening its games and finishing its last moves take longer than this.
const SLACK: Duration = Duration::from_secs(180);
const OPENING_AT_ONCE: usize = 200;

/// Plays many games at once against the `checkers` beside this program, with a move every 2 s in each.
/// A move's latency runs from when it is due to be sent until the opponent has read it.
#[derive(Parser)]
struct Args {
    /// How many games to play at once; a run for each number
    #[arg(long, value_delimiter = ',', default_value = "500,5000", value_parser = clap::value_parser!(u64).range(1..))]
    games: Vec<u64>,
    #[arg(long, value_delimiter = ',', default_value = "one-node,two-nodes")]
    setups: Vec<Setup>,
    /// How long each run is measured
    #[arg(long, default_value = "30", value_parser = clap::value_parser!(u64).range(2..=3600))]
    seconds: u64,
}

#[derive(Clone, Copy, ValueEnum)]
enum Setup {
    /// On SQLite
    OneNode,
    /// On a throwaway PostgreSQL, with the two players of every game on different nodes
    TwoNodes,
}

fn main() -> Result<()> {
    let args = Args::parse();
    let binary = std::env::current_exe()?.with_file_name(format!("checkers{}", std::env::consts::EXE_SUFFIX));
    let open_files = rlimit::increase_nofile_limit(u64::MAX)?;
    let needed = args.games.iter().max().map_or(0, |games| 2 * games + 100);
    ensure!(open_files >= needed, "this needs {needed} open files, and `ulimit -Hn` allows {open_files}");

    println!("| Nodes | Games | Moves/s | p50 ms | p99 ms | Worst ms | Mean commit ms | Peak MB a node |");
    println!("|---|--:|--:|--:|--:|--:|--:|--:|");
    for &setup in &args.setups {
        for &games in &args.games {
            // One thread, to leave the other cores to the servers.
            let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build()?;
            runtime.block_on(run(&binary, setup, games, Duration::from_secs(args.seconds)))?;
        }
    }
    Ok(())
}

async fn run(binary: &Path, setup: Setup, games: u64, length: Duration) -> Result<()> {
    let (name, database, count) = match setup {
        Setup::OneNode => ("1, SQLite", Some(Database::sqlite()?), 1),
        Setup::TwoNodes => ("2, PostgreSQL", Database::postgres()?, 2),
    };
    let Some(database) = database else { return Ok(()) };
    let nodes = (0..count).map(|_| ServerProcess::start(binary, &database, &[])).collect::<Result<Vec<_>>>()?;
    let servers = [nodes[0].address, nodes[count - 1].address];

    let measuring = timeout(WARM_UP + length + SLACK, measure(servers, games, length));
    let mut latencies = measuring.await.context("the run did not finish in time")??;
    latencies.sort();
    let quantile = |share: f64| latencies[((latencies.len() - 1) as f64 * share).ceil() as usize].as_secs_f64() * 1e3;
    let rate = latencies.len() as f64 / length.as_secs_f64();
    let commit = metric(servers[0], "commit_seconds_sum").await? / metric(servers[0], "commit_seconds_count").await?;
    let memory = nodes.iter().filter_map(ServerProcess::peak_megabytes).reduce(f64::max);
    let memory = memory.map_or("unknown".into(), |megabytes| format!("{megabytes:.0}"));
    let [p50, p99, worst, commit] = [quantile(0.5), quantile(0.99), quantile(1.0), commit * 1e3];
    println!("| {name} | {games} | {rate:.0} | {p50:.1} | {p99:.1} | {worst:.1} | {commit:.1} | {memory} |");
    Ok(())
}

/// The latency of every move that falls due in a window, which opens once all the games are under way.
async fn measure(servers: [SocketAddr; 2], games: u64, length: Duration) -> Result<Vec<Duration>> {
    let window = Arc::new(OnceLock::new());
    let door = Arc::new(Semaphore::new(OPENING_AT_ONCE));
    let (opening, mut all_open) = mpsc::channel::<()>(1);
    let mut tasks = JoinSet::new();
    for number in 0..games {
        let (window, door, opening) = (window.clone(), door.clone(), opening.clone());
        tasks.spawn(async move {
            let turn = door.acquire().await?;
            let game = Game::open(number, servers).await?;
            drop((turn, opening));
            play(game, &window).await
        });
    }
    drop(opening);
    all_open.recv().await;
    let start = Instant::now() + WARM_UP;
    window.get_or_init(|| start..start + length);

    // The games are kept to the end, so that no socket closes while another is being measured.
    let played = tasks.join_all().await.into_iter().collect::<Result<Vec<_>>>()?;
    Ok(played.into_iter().flat_map(|(_, latencies)| latencies).collect())
}

/// Keeps to its timetable even when answers are late, so a stall counts against every move that it delays.
async fn play(mut game: Game, window: &OnceLock<Range<Instant>>) -> Result<(Game, Vec<Duration>)> {
    let mut latencies = Vec::new();
    let mut due = game.first_move_due();
    while window.get().is_none_or(|window| due < window.end) {
        game.play(due).await?;
        if window.get().is_some_and(|window| window.contains(&due)) {
            latencies.push(due.elapsed());
        }
        game.settle().await?;
        due += MOVE_INTERVAL;
    }
    Ok((game, latencies))
}
