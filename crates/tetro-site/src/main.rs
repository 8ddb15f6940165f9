//! What the Makefile needs beyond wasm-pack. Run it from the repository's root.

mod hosted;
mod minify;
mod network;
mod page;
mod serve;
mod single;
mod sources;
mod split;

use anyhow::{Context, Result, bail};
use network::USUAL;
use sources::{Build, Sources};
use std::{fs, path::Path};

const USAGE: &str =
    "usage: tetro-site embed | split WASM | dist [PUBLIC_ADDRESS [BROKER ICE]] | serve HOST:PORT";
const DIST: &str = "dist";

fn main() -> Result<()> {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    match arguments.iter().map(String::as_str).collect::<Vec<_>>()[..] {
        ["embed"] => {
            let script = single::embedded(&Build::read(sources::WHOLE)?, &sources::later_files()?)?;
            write(Path::new("www/pkg/embedded.js"), script.as_bytes())
        }
        ["split", wasm] => split::split(wasm),
        ["dist"] => dist("", USUAL, USUAL),
        ["dist", address] => dist(address, USUAL, USUAL),
        ["dist", address, broker, ice] => dist(address, broker, ice),
        ["serve", address] => serve::serve(Path::new(DIST), address),
        _ => bail!(USAGE),
    }
}

fn dist(address: &str, broker: &str, ice: &str) -> Result<()> {
    let mut sources = Sources::read()?;
    sources.page.set_address(address)?;
    network::set_servers(&mut sources.page, broker, ice)?;
    let mut files = hosted::files(&sources)?;
    files.push(("tetro.html".into(), single::page(&sources)?.into()));

    let folder = Path::new(DIST);
    if folder.exists() {
        fs::remove_dir_all(folder).context("cannot empty dist/")?;
    }
    fs::create_dir(folder).context("cannot create dist/")?;
    files.iter().try_for_each(|(name, bytes)| write(&folder.join(name), bytes))
}

fn write(path: &Path, bytes: &[u8]) -> Result<()> {
    fs::write(path, bytes).with_context(|| format!("cannot write {}", path.display()))
}
