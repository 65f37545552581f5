//! A throwaway PostgreSQL on loopback.

use crate::PATIENCE;
use anyhow::{Context, Result, ensure};
use std::net::TcpListener;
use std::path::{Path, PathBuf};
use std::process::{Child, Command, Stdio};
use std::time::{Duration, Instant};
use std::{env, fs, thread};

/// Runs PostgreSQL until standard input closes, which it does however this process ends. Then it cleans up.
const KEEPER: &str = r#"trap '' INT TERM
"$0" -D "$1/data" -p "$2" -c listen_addresses=127.0.0.1 -c unix_socket_directories= -c max_connections=300 \
    >"$1/log" 2>&1 &
read -r _; kill -QUIT $!; wait; rm -r "$1""#;

pub struct Postgres {
    programs: PathBuf,
    port: String,
    password: String,
    _keeper: Child,
}

impl Postgres {
    /// `None` if it is not installed.
    pub fn start() -> Result<Option<Self>> {
        let Some(programs) = find_programs() else { return Ok(None) };
        let folder = tempfile::Builder::new().prefix("checkers-postgres-").tempdir()?;
        let password = crate::new_token();
        fs::write(folder.path().join("password"), &password)?;

        let mut initdb = owner_of(folder.path(), programs.join("initdb"))?;
        run(initdb.args(["--pgdata=data", "--username=checkers", "--pwfile=password", "--auth=password"]).args([
            "--no-sync",
            "--no-locale",
            "--encoding=UTF8",
        ]))?;

        let port = TcpListener::bind("127.0.0.1:0")?.local_addr()?.port().to_string();
        let mut keeper = owner_of(folder.path(), "sh".into())?;
        let folder = folder.keep();
        keeper.args(["-c", KEEPER]).arg(programs.join("postgres")).arg(&folder).arg(&port);
        let keeper = keeper.stdin(Stdio::piped()).stdout(Stdio::null()).stderr(Stdio::null()).spawn()?;

        let start = Instant::now();
        let log = || fs::read_to_string(folder.join("log")).unwrap_or_default();
        while !log().contains("ready to accept connections") {
            ensure!(start.elapsed() < PATIENCE && !log().contains("FATAL"), "PostgreSQL did not start: {}", log());
            thread::sleep(Duration::from_millis(50));
        }
        Ok(Some(Self { programs, port, password, _keeper: keeper }))
    }

    /// Gives its URL.
    pub fn create_database(&self) -> Result<String> {
        let server = format!("postgres://checkers:{}@127.0.0.1:{}", self.password, self.port);
        let name = format!("test_{}", fastrand::u64(..));
        run(Command::new(self.programs.join("createdb"))
            .arg(format!("--maintenance-db={server}/postgres"))
            .arg(&name))?;
        Ok(format!("{server}/{name}"))
    }
}

/// The folder of `initdb`: on PATH, or where Debian keeps it.
fn find_programs() -> Option<PathBuf> {
    let path = env::var_os("PATH").unwrap_or_default();
    let debian =
        fs::read_dir("/usr/lib/postgresql").into_iter().flatten().flatten().map(|entry| entry.path().join("bin"));
    let initdb = env::split_paths(&path).chain(debian).find_map(|folder| folder.join("initdb").canonicalize().ok())?;
    initdb.parent().map(Path::to_owned)
}

/// A command that runs in the folder. PostgreSQL does not run as root, so root hands both to `nobody`.
fn owner_of(folder: &Path, program: PathBuf) -> Result<Command> {
    let mut command = Command::new(program);
    command.current_dir(folder);
    #[cfg(unix)]
    {
        use std::os::unix::{fs::MetadataExt, fs::chown, process::CommandExt};
        const NOBODY: u32 = 65534;
        let password = folder.join("password");
        if fs::metadata(&password)?.uid() == 0 {
            fs::set_permissions(&password, std::os::unix::fs::PermissionsExt::from_mode(0o644))?;
            chown(folder, Some(NOBODY), Some(NOBODY))?;
            command.uid(NOBODY).gid(NOBODY);
        }
    }
    Ok(command)
}

fn run(command: &mut Command) -> Result<()> {
    let program = command.get_program().display().to_string();
    let output = command.output().with_context(|| format!("cannot run {program}"))?;
    ensure!(output.status.success(), "{program} failed: {}", String::from_utf8_lossy(&output.stderr));
    Ok(())
}
