//! Other people's servers, each run on loopback in a folder of its own.

use crate::PATIENCE;
use crate::port::spare_address;
use anyhow::{Context, Result, ensure};
use std::net::SocketAddr;
use std::path::{Path, PathBuf};
use std::process::{Child, Command, Stdio};
use std::time::{Duration, Instant};
use std::{fs, thread};

/// Runs a program until standard input closes, which it does however this process ends. Then it cleans up.
const KEEPER: &str = r#"trap '' INT
"$@" >log 2>&1 &
read -r _; kill -"$0" $!; wait; rm -r "$PWD""#;

/// A server's folder and port, before and while it runs. Dropping it ends the server.
pub struct Daemon {
    /// For its configuration and data.
    pub folder: PathBuf,
    /// A free port on loopback.
    pub address: SocketAddr,
    keeper: Option<Child>,
}

impl Daemon {
    /// Makes the folder and chooses the port. Nothing runs yet.
    pub fn new() -> Result<Self> {
        let folder = tempfile::Builder::new().prefix("checkers-daemon-").tempdir()?.keep();
        #[cfg(unix)]
        if is_root(&folder)? {
            std::os::unix::fs::chown(&folder, Some(NOBODY), Some(NOBODY))?;
        }
        Ok(Self { folder, address: spare_address()?, keeper: None })
    }

    /// Runs a program in the folder, and waits for it to end.
    pub fn prepare(&self, program: impl AsRef<Path>, arguments: &str) -> Result<()> {
        run(self.command(program.as_ref())?.args(arguments.split_whitespace()))
    }

    /// Writes `cert.pem` and `key.pem`, for 127.0.0.1. The certificate is its own authority.
    pub fn make_certificate(&self) -> Result<()> {
        let request = "req -x509 -newkey rsa:2048 -nodes -keyout key.pem -out cert.pem -subj /CN=checkers
            -addext subjectAltName=IP:127.0.0.1 -addext basicConstraints=critical,CA:FALSE";
        self.prepare(env!("PROGRAM_openssl"), request)
    }

    /// Starts the server and waits until its log says `ready`. The signal `stop` will end it at once.
    pub fn start(&mut self, program: impl AsRef<Path>, arguments: &[&str], ready: &str, stop: &str) -> Result<()> {
        let mut keeper = self.command("sh".as_ref())?;
        keeper.args(["-c", KEEPER, stop]).arg(program.as_ref()).args(arguments);
        self.keeper = Some(keeper.stdin(Stdio::piped()).stdout(Stdio::null()).stderr(Stdio::null()).spawn()?);

        let start = Instant::now();
        loop {
            let log = fs::read_to_string(self.folder.join("log")).unwrap_or_default();
            if log.contains(ready) {
                return Ok(());
            }
            let has_failed = log.contains("FATAL") || log.contains("[emerg]");
            ensure!(start.elapsed() < PATIENCE && !has_failed, "{} did not start: {log}", program.as_ref().display());
            thread::sleep(Duration::from_millis(50));
        }
    }

    /// PostgreSQL and PgBouncer do not run as root, so root hands them to `nobody`.
    fn command(&self, program: &Path) -> Result<Command> {
        let mut command = Command::new(program);
        command.current_dir(&self.folder);
        #[cfg(unix)]
        {
            use std::os::unix::{fs::MetadataExt, process::CommandExt};
            if fs::metadata(&self.folder)?.uid() == NOBODY {
                command.uid(NOBODY).gid(NOBODY);
            }
        }
        Ok(command)
    }
}

#[cfg(unix)]
const NOBODY: u32 = 65534;

#[cfg(unix)]
fn is_root(new_folder: &Path) -> Result<bool> {
    Ok(std::os::unix::fs::MetadataExt::uid(&fs::metadata(new_folder)?) == 0)
}

pub(crate) fn run(command: &mut Command) -> Result<()> {
    let program = command.get_program().display().to_string();
    let output = command.output().with_context(|| format!("cannot run {program}"))?;
    ensure!(output.status.success(), "{program} failed: {}", String::from_utf8_lossy(&output.stderr));
    Ok(())
}
