//! The whole server, through real sockets on loopback.

mod http;
mod limits;
mod malformed;
mod nodes;
mod outages;
mod queue;
mod rooms;

use anyhow::{Result, ensure};
use checkers_harness::{Client, Database, PATIENCE, metric, new_token};
use checkers_server::protocol::{ClientMessage, Color, Rules, TimeControl, Variant};
use checkers_server::{Server, Settings, Site};
use clap::Parser;
use sqlx::{AnyConnection, Connection};
use std::time::{Duration, Instant};

const UNTIMED: Rules = Rules { variant: Variant::English, first: Color::White, clock: None };

fn timed(seconds: u32) -> Rules {
    Rules { clock: Some(TimeControl { seconds, increment: 0 }), ..UNTIMED }
}

async fn start(database: &Database, flags: &[&str]) -> Result<Server> {
    let fixed = ["serve", "--listen", "127.0.0.1:0", "--database", &database.address];
    Server::start(Settings::try_parse_from(fixed.iter().chain(flags))?, Site::Embedded(&[])).await
}

/// A browser that has not been here before.
async fn visitor(server: &Server) -> Result<Client> {
    Client::connect(server.address(), &new_token()).await
}

async fn pair(server: &Server, rules: Rules) -> Result<[Client; 2]> {
    Client::pair([server.address(); 2], rules).await
}

/// The same browser in the same room, on a new socket.
async fn another_tab(server: &Server, client: &Client) -> Result<Client> {
    let mut tab = Client::connect(server.address(), &client.token).await?;
    assert_eq!(tab.join(&client.seen().code).await?, None);
    Ok(tab)
}

fn seek(variant: Variant) -> ClientMessage {
    ClientMessage::Seek { variant, first: Color::White, nickname: None }
}

async fn eventually(what: &str, condition: impl AsyncFn() -> Result<bool>) -> Result<()> {
    let start = Instant::now();
    while !condition().await? {
        ensure!(start.elapsed() < PATIENCE, "it never happened that {what}");
        tokio::time::sleep(Duration::from_millis(50)).await;
    }
    Ok(())
}

async fn until_metric(server: &Server, name: &str, value: f64) -> Result<()> {
    eventually(&format!("{name} was {value}"), async || Ok(metric(server.address(), name).await? == value)).await
}

/// Runs a statement behind the server's back, and counts the rows that it gives.
async fn sql(database: &Database, statement: &'static str) -> Result<usize> {
    let scheme = if database.address.contains("://") { "" } else { "sqlite:" };
    let mut connection = AnyConnection::connect(&format!("{scheme}{}", database.address)).await?;
    Ok(sqlx::query(statement).fetch_all(&mut connection).await?.len())
}
