//! Leaves out of the site's text what only its readers need.

use anyhow::{Context, Result, ensure};
use std::io::{ErrorKind, Write};
use std::process::{Command, Stdio};

/// Minifies `js` or `css` with esbuild. Without that on `PATH`, the text stays as it is.
pub fn minified(text: String, language: &str) -> Result<String> {
    let mut command = Command::new("esbuild");
    command.args(["--minify", "--charset=utf8", &format!("--loader={language}")]);
    let mut esbuild = match command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn() {
        Err(error) if error.kind() == ErrorKind::NotFound => return Ok(text),
        spawned => spawned.context("cannot run esbuild")?,
    };
    // It reads all its input before it writes, so neither pipe can fill while the other waits.
    esbuild.stdin.take().context("esbuild has no input")?.write_all(text.as_bytes())?;
    let output = esbuild.wait_with_output()?;
    ensure!(output.status.success(), "esbuild could not minify the {language}");
    Ok(String::from_utf8(output.stdout)?)
}

/// Drops indentation, empty lines, and the comments that begin a line. Line breaks stay, so the
/// meaning does too, unless a string or a `<pre>` spans lines.
pub fn text(mut text: &str, comments: &[(&str, &str)]) -> String {
    let mut kept = String::new();
    loop {
        text = text.trim_start();
        if let Some((_, end)) = comments.iter().find(|(start, _)| text.starts_with(start)) {
            text = text.split_once(end).map_or("", |(_, rest)| rest);
        } else if let Some(line) = text.split_inclusive('\n').next() {
            kept += line;
            text = &text[line.len()..];
        } else {
            return kept;
        }
    }
}

#[cfg(test)]
mod tests {
    #[test]
    fn only_comments_that_begin_a_line_are_dropped() {
        let source = "  // a\n\n/* b\n c */ f(\"/* d */\");\n    g(\"e://\");";
        let kept = super::text(source, &[("//", "\n"), ("/*", "*/")]);
        assert_eq!(kept, "f(\"/* d */\");\ng(\"e://\");");
    }
}
