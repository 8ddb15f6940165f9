//! Leaves out of the site what only its readers need: indentation, comments and long names.

use anyhow::{Context, Result, ensure};
use wasm_encoder::reencode::{Reencode, RoundtripReencoder};
use wasm_encoder::{ImportSection, Module, RawSection};
use wasmparser::{Parser, Payload};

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

/// Numbers the wasm's imports, in both the wasm and the script that provides them.
///
/// wasm-bindgen ends each name with a hash, so that a script cannot link to another build's wasm.
/// The hashes do not compress, and the site's file names keep builds apart already.
pub fn imports(wasm: &[u8], mut script: String) -> Result<(Vec<u8>, String)> {
    let mut module = Module::new();
    for payload in Parser::new(0).parse_all(wasm) {
        let payload = payload.context("cannot read the wasm")?;
        if let Payload::ImportSection(imports) = payload {
            let mut section = ImportSection::new();
            for (i, import) in imports.into_iter().enumerate() {
                let import = import?;
                let (old, new) = (format!("\n{}: ", import.name), format!("\n{i}: "));
                ensure!(script.contains(&old), "the script does not provide {}", import.name);
                script = script.replace(&old, &new);
                let kind = RoundtripReencoder.entity_type(import.ty)?;
                section.import(import.module, &i.to_string(), kind);
            }
            module.section(&section);
        } else if let Some((id, range)) = payload.as_section() {
            module.section(&RawSection { id, data: &wasm[range] });
        }
    }
    Ok((module.finish(), script))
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
