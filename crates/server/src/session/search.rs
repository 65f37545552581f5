//! One socket's wait for a stranger.

use crate::code::Code;
use crate::live::{Request, first_entry};
use crate::node::Node;
use crate::player::Player;
use crate::protocol::{Color, RoomKind, Rules, Variant};
use crate::room::Opening;
use crate::store::Ticket;
use checkers_core::VariantName;
use serde::{Deserialize, Serialize};
use std::sync::Arc;
use std::time::Duration;
use tokio::time::Instant;

#[derive(Serialize, Deserialize)]
struct Seeker {
    player: Player,
    first: Color,
}

/// The socket is pinged often, and the queue is tried only on an answer. So nobody who has left is paired.
pub struct Search {
    seeker: Seeker,
    variant: Variant,
    ticket: Ticket,
    pub next_ping: Instant,
}

impl Search {
    pub fn begin(node: &Node, player: Player, variant: Variant, first: Color) -> Self {
        let seeker = Seeker { player, first };
        let ticket = Ticket {
            id: crate::random_id(),
            player: seeker.player.id.as_str().into(),
            variant: VariantName::from(variant).as_str(),
            seeker: serde_json::to_string(&seeker).expect("a seeker is plain data"),
            queued_at: node.clock.now(),
        };
        node.metrics.seekers.add(1);
        Self { seeker, variant, ticket, next_ping: Instant::now() }
    }

    pub fn player(&self) -> Player {
        self.seeker.player.clone()
    }

    pub fn pinged(&mut self) {
        // Uneven, so that two seekers do not keep skipping each other's locked tickets.
        self.next_ping = Instant::now() + Duration::from_millis(fastrand::u64(300..500));
    }

    /// Renews the ticket, and gives the room once there is one.
    pub async fn attempt(&self, node: &Node) -> Option<Code> {
        let now = node.clock.now();
        let open = |partner: &str| {
            let partner: Seeker = serde_json::from_str(partner)?;
            let first = if partner.first == self.seeker.first { partner.first } else { Color::White };
            let rules = Rules { variant: self.variant, first, clock: Some(node.settings.queue_clock) };
            node.metrics.rooms_opened.add(1);
            // The host's clock starts at once, and this player is the first to know.
            Ok(first_entry(
                Opening::new(RoomKind::Random, rules, self.seeker.player.clone(), Some(partner.player)),
                now,
            ))
        };
        node.store
            .seek(&self.ticket, now, open)
            .await
            .map_err(|error| node.metrics.store_failed("seek", &error))
            .ok()?
    }

    /// Leaves the queue. Unless the player has `arrived` in their room, any game made for them is called off.
    pub async fn end(self, node: &Arc<Node>, arrived: bool) {
        match node.store.withdraw(self.ticket.id).await {
            Ok(Some(code)) if !arrived => drop(node.rooms.send(node, code, Request::CallOff)),
            Ok(_) => {}
            Err(error) => drop(node.metrics.store_failed("withdraw", &error)),
        }
        node.metrics.seekers.add(-1);
    }
}
