use checkers_server::Site;

pub use checkers_server::Settings as Args;

pub fn run(args: Args) -> anyhow::Result<()> {
    let site: Site = include!(concat!(env!("OUT_DIR"), "/site.rs"));
    checkers_server::run(args, site)
}
