//! Copies the shaders without their comments and spacing, which the page need not download.

use std::path::PathBuf;
use std::{env, fs, io};

fn main() -> io::Result<()> {
    let out = PathBuf::from(env::var_os("OUT_DIR").ok_or(io::ErrorKind::NotFound)?);
    for name in ["brick.vert", "brick.frag"] {
        let path = format!("src/solid/{name}");
        println!("cargo::rerun-if-changed={path}");
        let source = fs::read_to_string(path)?;
        fs::write(out.join(name), squeeze(&source))?;
    }
    Ok(())
}

/// The first line is `#version`, which must keep its line to itself.
fn squeeze(source: &str) -> String {
    let mut lines = source.lines().filter(|line| !line.trim().starts_with("//"));
    let mut code = format!("{}\n", lines.next().unwrap_or_default());
    for token in lines.flat_map(str::split_whitespace) {
        if code.ends_with(char::is_alphanumeric) && token.starts_with(char::is_alphanumeric) {
            code.push(' ');
        }
        code += token;
    }
    code
}
