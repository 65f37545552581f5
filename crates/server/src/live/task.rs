use super::audience::{Frame, Member, MemberId};
use super::replica::Replica;
use super::{Request, Visitor};
use crate::code::Code;
use crate::limits::{MAX_ENTRIES, MAX_TABS_PER_SEAT};
use crate::node::Node;
use crate::protocol::Refusal;
use crate::room::{Act, Attendance, Change, NodeId, Room};
use crate::store::NODE_TIMEOUT;
use crate::time::{Millis, millis};
use std::sync::Arc;
use std::time::Duration;
use tokio::sync::mpsc::UnboundedReceiver;
use tokio::time::timeout;

/// The wait before looking again at a failed write, or at a node that may be dead.
const RETRY: Millis = 500;

pub async fn run(node: Arc<Node>, code: Code, mut requests: UnboundedReceiver<Request>) {
    let _counted = node.metrics.rooms.hold();
    let refusal = match Replica::load(&node, code).await {
        Ok(replica) => match (LiveRoom { node: &node, code, replica }).serve(&mut requests).await {
            Ok(()) => return,
            Err(refusal) => refusal,
        },
        Err(refusal) => refusal,
    };
    while !node.rooms.retire(code, &requests) {
        match requests.try_recv() {
            Ok(Request::Join(.., reply) | Request::Show(.., reply)) => drop(reply.send(Err(refusal))),
            Ok(Request::Act(.., reply)) => drop(reply.send(Err(refusal))),
            _ => {}
        }
    }
}

struct LiveRoom<'a> {
    node: &'a Node,
    code: Code,
    replica: Replica,
}

impl LiveRoom<'_> {
    /// Runs until the room is empty and retired, or else has expired.
    async fn serve(mut self, requests: &mut UnboundedReceiver<Request>) -> Result<(), Refusal> {
        let mut wait = 0;
        self.check_expiry().await?;
        loop {
            if let Ok(Some(request)) = timeout(Duration::from_millis(wait as u64), requests.recv()).await {
                self.handle(request).await;
            }
            let reviewed = self.review().await;
            if reviewed == Err(Refusal::RoomExpired) {
                self.replica.audience.send(|_| Some(Frame::Expired));
                return reviewed;
            }
            // An empty room stays until the others have been told that it is empty here.
            if reviewed.is_ok() && self.replica.audience.is_empty() && self.node.rooms.retire(self.code, requests) {
                return Ok(());
            }
            wait = if reviewed.is_ok() { self.time_to_next_review() } else { RETRY };
        }
    }

    async fn handle(&mut self, request: Request) {
        match request {
            Request::Join(visitor, member, reply) => drop(reply.send(self.admit(&visitor, member).await)),
            Request::Leave(id) => self.replica.audience.remove(id),
            Request::Act(id, act, reply) => drop(reply.send(self.act(id, &act).await)),
            Request::Show(id, seen, reply) => {
                let refreshed = self.replica.refresh().await;
                let _ = reply.send(refreshed.map(|_| self.replica.show(|member| member.id == id, Some(seen))));
            }
            Request::ShowAll => self.replica.show(|_| true, None),
            Request::Reached(version) if version > self.replica.room().version() => self.replica.mark_behind(),
            Request::CallOff => drop(self.replica.commit(None, |room, _| Ok(room.call_off())).await),
            Request::Reached(_) | Request::Review => {}
        }
    }

    async fn admit(&mut self, visitor: &Visitor, mut member: Member) -> Result<(), Refusal> {
        let Visitor { player, version, must_be_seated } = visitor;
        self.replica.mark_behind();
        let take_seat = |room: &Room, _| match room.seat_of(&player.id) {
            Some(_) => Ok(None),
            None if *must_be_seated => Err(Refusal::TooManyGuesses),
            None => Ok(room.has_free_seat().then(|| Change::Joined(player.clone()))),
        };
        self.replica.commit(None, take_seat).await?;

        member.seat = self.replica.room().seat_of(&player.id);
        let most = if member.seat.is_some() { MAX_TABS_PER_SEAT } else { self.node.settings.spectators_per_room };
        if self.replica.audience.count(member.seat) >= most {
            return Err(Refusal::RoomFull);
        }
        // They are counted before they are shown the room, so that they see themselves in it.
        let mut attendance = self.replica.audience.attendance();
        match member.seat {
            Some(seat) => attendance.seats[seat as usize] = true,
            None => attendance.spectators += 1,
        }
        self.report(attendance).await?;

        let id = member.id;
        self.replica.audience.add(member);
        self.replica.show(|member| member.id == id, *version);
        Ok(())
    }

    async fn act(&mut self, id: MemberId, act: &Act) -> Result<u32, Refusal> {
        let seat = self.replica.audience.find(id).ok_or(Refusal::NotInRoom)?.seat.ok_or(Refusal::NotSeated)?;
        let absence = millis(self.node.settings.absence);
        self.replica.commit(Some((seat, act.id)), |room, now| room.decide(seat, act, now, absence)).await?;
        Ok(self.replica.room().version())
    }

    /// Brings the log in line with the facts: the time, who is connected here, and which nodes have died.
    async fn review(&mut self) -> Result<(), Refusal> {
        self.check_expiry().await?;
        self.report(self.replica.audience.attendance()).await?;
        let node = self.node;
        let clear_dead_node = |room: &Room, _| {
            let dead = missing_nodes(node, room).into_iter().find(|&(_, is_dead)| is_dead);
            Ok(dead.map(|(node, _)| Change::Attended { node, attendance: Attendance::default() }))
        };
        self.replica.commit(None, clear_dead_node).await
    }

    async fn report(&mut self, mut attendance: Attendance) -> Result<(), Refusal> {
        // Or spectators could use up the players' room by coming and going.
        if self.replica.room().version() > MAX_ENTRIES / 2 {
            attendance.spectators = 0;
        }
        let node = self.node.id;
        let changed = |room: &Room| room.presence().on(node) != attendance;
        self.replica.commit(None, |room, _| Ok(changed(room).then_some(Change::Attended { node, attendance }))).await
    }

    async fn check_expiry(&mut self) -> Result<(), Refusal> {
        if self.replica.room().version() >= MAX_ENTRIES {
            self.node
                .store
                .delete(self.code)
                .await
                .map_err(|error| self.node.metrics.store_failed("delete", &error))?;
            return Err(Refusal::RoomExpired);
        }
        if self.expires_at() <= self.replica.now() && !self.replica.refresh().await? {
            return Err(Refusal::RoomExpired);
        }
        Ok(())
    }

    fn expires_at(&self) -> Millis {
        self.replica.room().active_at() + millis(self.node.settings.room_expiry)
    }

    fn time_to_next_review(&self) -> Millis {
        let (room, now) = (self.replica.room(), self.replica.now());
        let suspicion = (!missing_nodes(self.node, room).is_empty()).then_some(now + RETRY);
        let next = [room.deadline(), suspicion].into_iter().flatten().fold(self.expires_at(), Millis::min);
        (next - now).max(1)
    }
}

/// The nodes that report players but are not on the roster, and whether each is dead and not just new.
fn missing_nodes(node: &Node, room: &Room) -> Vec<(NodeId, bool)> {
    let roster = node.roster.lock().unwrap();
    let missing = room.presence().reports().iter().filter(|report| !roster.alive.contains(&report.node));
    missing.map(|report| (report.node, report.at + NODE_TIMEOUT < roster.time)).collect()
}
