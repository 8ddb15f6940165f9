//! Copies the shaders without their comments and indentation, which the page need not download.

use std::path::PathBuf;
use std::{env, fs, io};

fn main() -> io::Result<()> {
    let out = PathBuf::from(env::var_os("OUT_DIR").ok_or(io::ErrorKind::NotFound)?);
    for name in ["brick.vert", "brick.frag"] {
        let path = format!("src/solid/{name}");
        println!("cargo::rerun-if-changed={path}");
        let source = fs::read_to_string(path)?;
        let code =
            source.lines().map(str::trim).filter(|it| !it.is_empty() && !it.starts_with("//"));
        fs::write(out.join(name), code.collect::<Vec<_>>().join("\n"))?;
    }
    Ok(())
}
