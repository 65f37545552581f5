//! One WebSocket, from its greeting to its close.

mod entrance;
mod search;
mod wire;

use crate::live::{Frame, Membership};
use crate::node::Node;
use crate::player::{Player, PlayerId};
use crate::protocol::{ClientMessage, Refusal, ServerMessage};
use crate::room::Act;
use axum::extract::ws::{Message, WebSocket};
use search::Search;
use std::future::pending;
use std::net::IpAddr;
use std::pin::pin;
use std::sync::Arc;
use tokio::time::{Instant, MissedTickBehavior, interval_at, sleep_until, timeout};
use wire::{Ending, Input, Wire};

pub async fn run(node: Arc<Node>, socket: WebSocket, address: IpAddr) {
    let _counted = node.metrics.sockets.hold();
    let mut wire = Wire::new(socket, &node.settings);
    let admitted = node.limits.open_socket(address);
    let greeted = match admitted {
        Some(_) => greet(&node, &mut wire).await,
        None => Err(Ending::Refused(Refusal::TooManyConnections)),
    };
    let ending = match greeted {
        Ok(player) => {
            let mut session = Session { node: &node, wire: &mut wire, address, player, place: Place::Lobby };
            let Err(ending) = session.serve().await;
            session.leave().await;
            ending
        }
        Err(ending) => ending,
    };
    if let Ending::Refused(refusal) = ending {
        node.metrics.refused(refusal);
        if refusal != Refusal::Restarting {
            tracing::info!(%address, ?refusal, "closed a socket");
        }
        wire.close(refusal).await;
    }
}

async fn greet(node: &Node, wire: &mut Wire) -> Result<PlayerId, Ending> {
    let first = tokio::select! {
        first = timeout(node.settings.patience(), wire.receive()) => first.ok().transpose()?,
        () = node.stopped() => return Err(Ending::Refused(Refusal::Restarting)),
    };
    match first {
        Some(Input::Message(ClientMessage::Hello { token, .. })) => {
            PlayerId::from_token(&token).ok_or(Ending::Refused(Refusal::BadToken))
        }
        _ => Err(Ending::Refused(Refusal::HelloFirst)),
    }
}

enum Place {
    Lobby,
    Queue(Box<Search>),
    /// With the last version sent.
    Room(Membership, u32),
}

/// What a socket's place has for it.
enum Prompt {
    TimeToPing,
    Frame(Frame),
    FellBehind,
}

impl Place {
    async fn next(&mut self) -> Prompt {
        match self {
            Self::Lobby => pending().await,
            Self::Queue(search) => {
                sleep_until(search.next_ping).await;
                search.pinged();
                Prompt::TimeToPing
            }
            Self::Room(membership, _) => membership.feed.recv().await.map_or(Prompt::FellBehind, Prompt::Frame),
        }
    }
}

struct Session<'a> {
    node: &'a Arc<Node>,
    wire: &'a mut Wire,
    address: IpAddr,
    player: PlayerId,
    place: Place,
}

impl Session<'_> {
    async fn serve(&mut self) -> Result<std::convert::Infallible, Ending> {
        let period = self.node.settings.heartbeat;
        let mut heartbeats = interval_at(Instant::now() + period, period);
        heartbeats.set_missed_tick_behavior(MissedTickBehavior::Delay);
        let mut stopped = pin!(self.node.stopped());
        self.wire.send(&ServerMessage::Welcome { heartbeat_ms: period.as_millis() as u32 }).await?;
        loop {
            self.wire.flush().await?;
            tokio::select! {
                input = self.wire.receive() => match input? {
                    Input::Message(message) => self.answer(message).await?,
                    Input::Malformed(id) => self.refuse(id, Refusal::Malformed).await?,
                    Input::Pong => self.try_the_queue().await,
                },
                prompt = self.place.next() => match prompt {
                    Prompt::TimeToPing => self.wire.ping().await?,
                    Prompt::Frame(frame) => self.forward(frame).await?,
                    Prompt::FellBehind => return Err(Ending::Refused(Refusal::TooSlow)),
                },
                _ = heartbeats.tick() => {
                    if self.wire.is_silent() {
                        return Err(Ending::Gone);
                    }
                    self.wire.ping().await?;
                    self.wire.send(&self.heartbeat()).await?;
                }
                () = &mut stopped => return Err(Ending::Refused(Refusal::Restarting)),
            }
        }
    }

    async fn answer(&mut self, message: ClientMessage) -> Result<(), Ending> {
        let id = if let ClientMessage::Act { id, .. } = message { Some(id) } else { None };
        let reply = self.handle(message).await;
        // A reply follows whatever the room said meanwhile.
        while let Place::Room(membership, _) = &mut self.place
            && let Ok(frame) = membership.feed.try_recv()
        {
            self.forward(frame).await?;
        }
        match reply {
            Ok(Some(reply)) => self.wire.send(&reply).await,
            Ok(None) => Ok(()),
            Err(refusal) => self.refuse(id, refusal).await,
        }
    }

    /// Gives no reply where the room sends it.
    async fn handle(&mut self, message: ClientMessage) -> Result<Option<ServerMessage>, Refusal> {
        let (node, address) = (self.node, self.address);
        let reply = match message {
            ClientMessage::Hello { .. } => return Err(Refusal::Malformed),
            ClientMessage::Ping => Some(self.heartbeat()),
            ClientMessage::Leave => {
                self.leave().await;
                Some(ServerMessage::Left)
            }
            ClientMessage::Create { rules, nickname } => {
                let player = self.start_afresh(nickname).await;
                self.place = Place::Room(entrance::create(node, address, player, rules).await?, 0);
                None
            }
            ClientMessage::Join { code, nickname, version } => {
                let player = self.start_afresh(nickname).await;
                self.place = Place::Room(entrance::join(node, address, player, &code, version).await?, 0);
                None
            }
            ClientMessage::Seek { variant, first, nickname } => {
                let player = self.start_afresh(nickname).await;
                if !node.limits.take_room(address) {
                    return Err(Refusal::TooManyRooms);
                }
                self.place = Place::Queue(Box::new(Search::begin(node, player, variant, first)));
                Some(ServerMessage::Queued { clock: node.settings.queue_clock })
            }
            ClientMessage::Sync { version } => self.membership()?.sync(version).await.map(|()| None)?,
            ClientMessage::Act { id, round, action } => {
                Some(ServerMessage::Ack { id, version: self.membership()?.act(Act { id, round, action }).await? })
            }
        };
        Ok(reply)
    }

    fn membership(&self) -> Result<&Membership, Refusal> {
        match &self.place {
            Place::Room(membership, _) => Ok(membership),
            Place::Lobby | Place::Queue(_) => Err(Refusal::NotInRoom),
        }
    }

    fn heartbeat(&self) -> ServerMessage {
        ServerMessage::Heartbeat { version: if let Place::Room(_, sent) = self.place { Some(sent) } else { None } }
    }

    async fn try_the_queue(&mut self) {
        if let Place::Queue(search) = &self.place
            && let Some(code) = search.attempt(self.node).await
            && let Ok(membership) = entrance::take_own_seat(self.node, code, search.player()).await
        {
            self.move_to(Place::Room(membership, 0)).await;
        }
    }

    async fn start_afresh(&mut self, nickname: Option<String>) -> Player {
        self.leave().await;
        Player::new(self.player.clone(), nickname.as_deref())
    }

    async fn leave(&mut self) {
        self.move_to(Place::Lobby).await;
    }

    async fn move_to(&mut self, place: Place) {
        let arrived = matches!(place, Place::Room(..));
        if let Place::Queue(search) = std::mem::replace(&mut self.place, place) {
            search.end(self.node, arrived).await;
        }
    }

    async fn forward(&mut self, frame: Frame) -> Result<(), Ending> {
        match frame {
            Frame::Update { version, text } => {
                if let Place::Room(_, sent) = &mut self.place {
                    *sent = version;
                }
                self.wire.write(Message::Text(text)).await
            }
            Frame::Expired => {
                self.place = Place::Lobby;
                self.refuse(None, Refusal::RoomExpired).await
            }
        }
    }

    async fn refuse(&mut self, id: Option<u64>, refusal: Refusal) -> Result<(), Ending> {
        self.node.metrics.refused(refusal);
        self.wire.send(&ServerMessage::refusal(id, refusal)).await
    }
}
