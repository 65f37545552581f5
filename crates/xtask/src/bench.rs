//! The measurements behind `docs/performance.md`, one section each.

use std::process::Command;

use anyhow::{Context, Result};

use crate::{
    setup::{self, Tools},
    shell::{Run, cargo, cargo_output, executable, say, script},
    site::{self, Finish},
};

struct Section {
    name: &'static str,
    measure: fn() -> Result<()>,
}

const SECTIONS: &[Section] = &[
    Section { name: "engine", measure: engine },
    Section { name: "page", measure: || in_chromium("scripts/bench/page.ts") },
    Section { name: "study", measure: || in_chromium("scripts/bench/study.ts") },
    Section { name: "pdn", measure: pdn },
    Section { name: "online", measure: online },
];

/// Runs the named sections, or all of them if none is named.
pub fn run(names: &[&str]) -> Result<()> {
    let chosen: Vec<&Section> = match names {
        [] => SECTIONS.iter().collect(),
        _ => names.iter().map(|name| find(name)).collect::<Result<_>>()?,
    };
    for section in chosen {
        say(format!("Measuring: {}", section.name));
        (section.measure)()?;
    }
    Ok(())
}

fn find(name: &str) -> Result<&'static Section> {
    let section = SECTIONS.iter().find(|section| section.name == name);
    section.with_context(|| {
        let names: Vec<_> = SECTIONS.iter().map(|section| section.name).collect();
        format!("no section `{name}`; choose from {}", names.join(", "))
    })
}

fn in_chromium(benchmark: &str) -> Result<()> {
    site::build(&Tools::set_up()?, Finish::Release)?;
    setup::chromium()?;
    script(benchmark).run()
}

fn engine() -> Result<()> {
    site::package(&Tools::set_up()?)?;
    cargo("build --release --package checkers-cli").run()?;
    setup::chromium()?;
    script("scripts/bench/engine.ts").run()
}

fn pdn() -> Result<()> {
    site::package(&Tools::set_up()?)?;
    script("scripts/bench/pdn.ts").run()
}

fn online() -> Result<()> {
    cargo("build --release --package checkers-cli --package checkers-harness").run()?;
    Command::new(cargo_output("release").join(executable("checkers-load"))).run()
}
