//! Counters, in Prometheus's text format.

use crate::protocol::Refusal;
use std::collections::BTreeMap;
use std::fmt;
use std::sync::Mutex;
use std::sync::atomic::{AtomicI64, Ordering::Relaxed};
use std::time::Duration;

const COMMIT_BUCKETS_MS: [u64; 8] = [1, 2, 5, 10, 25, 50, 250, 1000];

#[derive(Default)]
pub struct Count(AtomicI64);

impl Count {
    pub fn add(&self, amount: i64) {
        self.0.fetch_add(amount, Relaxed);
    }

    pub fn get(&self) -> i64 {
        self.0.load(Relaxed)
    }

    /// Adds one until the result is dropped.
    pub fn hold(&self) -> Held<'_> {
        self.add(1);
        Held(self)
    }
}

pub struct Held<'a>(&'a Count);

impl Drop for Held<'_> {
    fn drop(&mut self) {
        self.0.add(-1);
    }
}

#[derive(Default)]
pub struct Metrics {
    pub sockets: Count,
    pub rooms: Count,
    pub seekers: Count,
    pub rooms_opened: Count,
    pub moves: Count,
    pub conflicts: Count,
    pub store_errors: Count,
    refusals: Mutex<BTreeMap<String, u64>>,
    commits: Count,
    commit_micros: Count,
    commits_within: [Count; COMMIT_BUCKETS_MS.len()],
}

impl Metrics {
    pub fn refused(&self, code: Refusal) {
        let quoted = serde_json::to_string(&code).expect("a code is a string");
        *self.refusals.lock().unwrap().entry(quoted).or_default() += 1;
    }

    pub fn committed(&self, took: Duration) {
        self.commits.add(1);
        self.commit_micros.add(took.as_micros() as i64);
        for (count, limit) in self.commits_within.iter().zip(COMMIT_BUCKETS_MS) {
            count.add((took <= Duration::from_millis(limit)).into());
        }
    }

    /// Counts and logs a failure of the store, and gives the refusal that a player gets for it.
    pub fn store_failed(&self, task: &'static str, error: &anyhow::Error) -> Refusal {
        self.store_errors.add(1);
        tracing::error!(task, %error, "the database failed");
        Refusal::Unavailable
    }
}

impl fmt::Display for Metrics {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let describe = |f: &mut fmt::Formatter<'_>, name, kind, help| {
            writeln!(f, "# HELP checkers_{name} {help}\n# TYPE checkers_{name} {kind}")
        };
        for (name, kind, help, count) in [
            ("sockets", "gauge", "Open WebSockets.", &self.sockets),
            ("rooms", "gauge", "Rooms in this node's memory.", &self.rooms),
            ("seekers", "gauge", "Sockets in the queue.", &self.seekers),
            ("rooms_opened_total", "counter", "Rooms opened.", &self.rooms_opened),
            ("moves_total", "counter", "Moves committed.", &self.moves),
            ("conflicts_total", "counter", "Writes that lost a race and were decided again.", &self.conflicts),
            ("store_errors_total", "counter", "Database calls that failed.", &self.store_errors),
        ] {
            describe(f, name, kind, help)?;
            writeln!(f, "checkers_{name} {}", count.get())?;
        }

        describe(f, "refusals_total", "counter", "Refusals sent.")?;
        for (code, count) in self.refusals.lock().unwrap().iter() {
            writeln!(f, "checkers_refusals_total{{code={code}}} {count}")?;
        }

        describe(f, "commit_seconds", "histogram", "The time that a group of writes took.")?;
        for (count, limit) in self.commits_within.iter().zip(COMMIT_BUCKETS_MS) {
            writeln!(f, "checkers_commit_seconds_bucket{{le=\"{}\"}} {}", limit as f64 / 1e3, count.get())?;
        }
        writeln!(f, "checkers_commit_seconds_bucket{{le=\"+Inf\"}} {}", self.commits.get())?;
        writeln!(f, "checkers_commit_seconds_sum {}", self.commit_micros.get() as f64 / 1e6)?;
        writeln!(f, "checkers_commit_seconds_count {}", self.commits.get())
    }
}
