//! Ports for servers that must be told theirs before they start.

use anyhow::{Context, Result};
use std::net::{Ipv4Addr, SocketAddr, TcpListener};
use std::ops::Range;
use std::sync::{LazyLock, Mutex};

/// Below those that the system hands out by itself. One of those could go to any socket before the server binds it.
const PORTS: Range<u16> = 20_000..32_768;
/// More than one process needs.
const PORTS_PER_PROCESS: u16 = 500;

/// A free address on loopback, which this process has not given out before.
pub fn spare_address() -> Result<SocketAddr> {
    /// They start at random, to keep clear of other processes.
    static UNTRIED: LazyLock<Mutex<Range<u16>>> =
        LazyLock::new(|| Mutex::new(fastrand::u16(PORTS.start..PORTS.end - PORTS_PER_PROCESS)..PORTS.end));
    first_free(&mut *UNTRIED.lock().expect("nothing panics while it is held"))
}

fn first_free(ports: impl Iterator<Item = u16>) -> Result<SocketAddr> {
    let mut addresses = ports.map(|port| SocketAddr::from((Ipv4Addr::LOCALHOST, port)));
    addresses.find(|address| TcpListener::bind(address).is_ok()).context("no port on loopback is free")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn no_other_socket_is_given_a_spare_port() -> Result<()> {
        let spare = spare_address()?;
        assert_ne!(spare_address()?, spare);
        assert!(spare.port() < TcpListener::bind("127.0.0.1:0")?.local_addr()?.port() && PORTS.contains(&spare.port()));
        Ok(())
    }

    #[test]
    fn a_port_in_use_is_passed_over() -> Result<()> {
        let listener = TcpListener::bind("127.0.0.1:0")?;
        let (taken, spare) = (listener.local_addr()?.port(), spare_address()?);
        assert_eq!(first_free([taken, spare.port()].into_iter())?, spare);
        assert!(first_free([taken].into_iter()).is_err());
        Ok(())
    }
}
