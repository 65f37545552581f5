//! The fixed limits, and the rates allowed to a socket and to an address. Each node counts for itself.

use crate::Settings;
use std::collections::HashMap;
use std::net::{IpAddr, Ipv6Addr};
use std::sync::Mutex;
use std::time::{Duration, Instant};

pub const MAX_MESSAGE_BYTES: usize = 4096;
pub const MAX_TABS_PER_SEAT: u32 = 16;
/// A log is read whole when its room is loaded, so it must end somewhere. This is over a hundred games.
pub const MAX_ENTRIES: u32 = 20_000;

/// A token bucket. It can be asked first and charged later, so that a right guess costs nothing.
pub struct Bucket {
    tokens: f64,
    capacity: f64,
    refill: Duration,
    counted: Instant,
}

impl Bucket {
    /// A full bucket, which goes from empty to full in the time `refill`.
    pub fn new(capacity: u32, refill: Duration) -> Self {
        Self { tokens: capacity.into(), capacity: capacity.into(), refill, counted: Instant::now() }
    }

    pub fn take(&mut self, now: Instant) -> bool {
        let available = self.has_token(now);
        if available {
            self.charge(now);
        }
        available
    }

    fn has_token(&self, now: Instant) -> bool {
        self.level(now) >= 1.0
    }

    fn charge(&mut self, now: Instant) {
        self.tokens = self.level(now) - 1.0;
        self.counted = now;
    }

    fn level(&self, now: Instant) -> f64 {
        let gained = self.capacity * now.duration_since(self.counted).div_duration_f64(self.refill);
        (self.tokens + gained).min(self.capacity)
    }

    fn is_full(&self, now: Instant) -> bool {
        self.level(now) >= self.capacity
    }
}

struct Allowance {
    sockets: u32,
    rooms: Bucket,
    guesses: Bucket,
}

pub struct AddressLimits {
    sockets: u32,
    rooms_per_minute: u32,
    guesses_per_minute: u32,
    allowances: Mutex<HashMap<IpAddr, Allowance>>,
}

impl AddressLimits {
    pub fn new(settings: &Settings) -> Self {
        Self {
            sockets: settings.sockets_per_address,
            rooms_per_minute: settings.rooms_per_minute,
            guesses_per_minute: settings.guesses_per_minute,
            allowances: Mutex::default(),
        }
    }

    pub fn open_socket(&self, address: IpAddr) -> Option<OpenSocket<'_>> {
        let admitted = self.with(address, |allowance| {
            let admitted = allowance.sockets < self.sockets;
            allowance.sockets += u32::from(admitted);
            admitted
        });
        admitted.then(|| OpenSocket { limits: self, address })
    }

    pub fn take_room(&self, address: IpAddr) -> bool {
        self.with(address, |allowance| allowance.rooms.take(Instant::now()))
    }

    pub fn may_guess(&self, address: IpAddr) -> bool {
        self.with(address, |allowance| allowance.guesses.has_token(Instant::now()))
    }

    /// Guesses made all at once run up a debt, so they gain nothing over time.
    pub fn charge_wrong_guess(&self, address: IpAddr) {
        self.with(address, |allowance| allowance.guesses.charge(Instant::now()));
    }

    /// Forgets the addresses that owe nothing.
    pub fn tidy(&self) {
        let now = Instant::now();
        let mut allowances = self.allowances.lock().unwrap();
        allowances.retain(|_, kept| kept.sockets > 0 || !kept.rooms.is_full(now) || !kept.guesses.is_full(now));
    }

    fn with<T>(&self, address: IpAddr, work: impl FnOnce(&mut Allowance) -> T) -> T {
        const MINUTE: Duration = Duration::from_secs(60);
        let mut allowances = self.allowances.lock().unwrap();
        work(allowances.entry(subscriber(address)).or_insert_with(|| Allowance {
            sockets: 0,
            rooms: Bucket::new(self.rooms_per_minute, MINUTE),
            guesses: Bucket::new(self.guesses_per_minute, MINUTE),
        }))
    }
}

/// Counts against its address until it is dropped.
pub struct OpenSocket<'a> {
    limits: &'a AddressLimits,
    address: IpAddr,
}

impl Drop for OpenSocket<'_> {
    fn drop(&mut self) {
        self.limits.with(self.address, |allowance| allowance.sockets -= 1);
    }
}

/// One IPv6 subscriber has a whole /64 to choose from.
fn subscriber(address: IpAddr) -> IpAddr {
    match address.to_canonical() {
        IpAddr::V6(address) => Ipv6Addr::from_bits(address.to_bits() >> 64 << 64).into(),
        address => address,
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use clap::Parser;

    #[test]
    fn a_bucket_refills_evenly_up_to_its_capacity() {
        let mut bucket = Bucket::new(2, Duration::from_secs(10));
        let start = Instant::now();
        let taken = [0, 0, 0, 4, 6, 6, 99, 99, 99].map(|second| bucket.take(start + Duration::from_secs(second)));
        assert_eq!(taken, [true, true, false, false, true, false, true, true, false]);
    }

    #[test]
    fn an_ipv6_network_is_one_address_and_is_remembered_while_it_owes() {
        let limits = AddressLimits::new(&Settings::parse_from(["serve", "--rooms-per-minute", "1"]));
        let take = |address: &str| limits.take_room(address.parse().unwrap());
        assert!(take("2001:db8::1"));
        limits.tidy();
        assert!(!take("2001:db8::2"));
        assert!(take("2001:db8:0:1::1"));
        assert!(take("::ffff:192.0.2.1") && take("::ffff:192.0.2.2") && !take("192.0.2.1"));
    }
}
