//! One game of random legal moves, on two sockets.

use anyhow::{Context, Result, bail};
use checkers_core::AnyGame;
use checkers_harness::Client;
use checkers_server::protocol::{Action, Color, OfferKind, Rules, ServerMessage, TimeControl, Variant};
use std::net::SocketAddr;
use std::time::Duration;
use tokio::time::{Instant, sleep_until};

pub const MOVE_INTERVAL: Duration = Duration::from_secs(2);

pub struct Game {
    players: [Client; 2],
    board: AnyGame,
    rules: Rules,
    random: fastrand::Rng,
}

impl Game {
    /// Even numbers play English checkers, and odd ones Turkish draughts.
    pub async fn open(number: u64, servers: [SocketAddr; 2]) -> Result<Self> {
        let variant = if number.is_multiple_of(2) { Variant::English } else { Variant::Turkish };
        let rules = Rules { variant, first: Color::White, clock: Some(TimeControl { seconds: 300, increment: 3 }) };
        let players = Client::pair(servers, rules).await?;
        Ok(Self { players, board: new_board(rules), rules, random: fastrand::Rng::with_seed(number) })
    }

    /// Games are spread evenly over the interval.
    pub fn first_move_due(&mut self) -> Instant {
        Instant::now() + MOVE_INTERVAL.mul_f64(self.random.f64())
    }

    /// Makes a move when it is due, and returns once the opponent has it.
    pub async fn play(&mut self, due: Instant) -> Result<()> {
        if self.board.outcome().is_some() {
            self.rematch().await?;
        }
        let notation = self.random.choice(self.board.legal_moves()).context("no legal move")?;
        let ply = self.board.plies();
        self.board.play(&notation)?;
        let mover = self.players[0].seen().to_move() as usize;

        loop {
            tokio::select! {
                () = sleep_until(due) => break,
                read = self.read() => read?,
            }
        }
        let act = self.players[mover].prepare(Action::Move { ply: ply as u32, notation });
        self.players[mover].send(&act).await?;
        self.read_until(|players| players[1 - mover].seen().moves.len() > ply).await
    }

    /// Waits until the mover, too, has seen the last move.
    pub async fn settle(&mut self) -> Result<()> {
        let plies = self.board.plies();
        self.read_until(|players| players.iter().all(|player| player.seen().moves.len() == plies)).await
    }

    async fn rematch(&mut self) -> Result<()> {
        for player in &mut self.players {
            let offer = player.prepare(Action::Offer { kind: OfferKind::Rematch });
            player.send(&offer).await?;
        }
        self.board = new_board(self.rules);
        self.settle().await
    }

    async fn read_until(&mut self, done: impl Fn(&[Client; 2]) -> bool) -> Result<()> {
        while !done(&self.players) {
            self.read().await?;
        }
        Ok(())
    }

    async fn read(&mut self) -> Result<()> {
        let [host, guest] = &mut self.players;
        let message = tokio::select! {
            message = host.receive() => message?,
            message = guest.receive() => message?,
        };
        match message.context("the server closed a socket")? {
            ServerMessage::Refused { message, .. } => bail!("the server refused: {message}"),
            _ => Ok(()),
        }
    }
}

fn new_board(rules: Rules) -> AnyGame {
    AnyGame::new(rules.variant.into(), rules.first.into())
}
