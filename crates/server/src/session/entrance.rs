//! The ways into a room, and what each costs an address.

use crate::code::Code;
use crate::live::{Membership, Visitor, first_entry};
use crate::node::Node;
use crate::player::Player;
use crate::protocol::{Refusal, RoomKind, Rules};
use crate::room::Opening;
use std::net::IpAddr;
use std::sync::Arc;

pub async fn create(node: &Arc<Node>, address: IpAddr, host: Player, rules: Rules) -> Result<Membership, Refusal> {
    let rules = rules.checked()?;
    if !node.limits.take_room(address) {
        return Err(Refusal::TooManyRooms);
    }
    loop {
        let first = first_entry(Opening::new(RoomKind::Friend, rules, host.clone(), None), node.clock.now());
        let code = first.room;
        if node.appends.call(first).await? {
            node.metrics.rooms_opened.add(1);
            return take_own_seat(node, code, host).await;
        }
    }
}

pub async fn take_own_seat(node: &Arc<Node>, code: Code, player: Player) -> Result<Membership, Refusal> {
    Membership::join(node, code, Visitor { player, version: None, must_be_seated: true }).await
}

/// An address that is out of guesses learns nothing about any code, but its players still get back to their seats.
pub async fn join(
    node: &Arc<Node>,
    address: IpAddr,
    player: Player,
    code: &str,
    version: Option<u32>,
) -> Result<Membership, Refusal> {
    let may_guess = node.limits.may_guess(address);
    let joined = match Code::read(code) {
        Some(code) => Membership::join(node, code, Visitor { player, version, must_be_seated: !may_guess }).await,
        None => Err(Refusal::UnknownRoom),
    };
    if matches!(joined, Err(Refusal::UnknownRoom | Refusal::RoomExpired)) {
        if !may_guess {
            return Err(Refusal::TooManyGuesses);
        }
        node.limits.charge_wrong_guess(address);
    }
    joined
}
