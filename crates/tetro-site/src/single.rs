//! The game without a server. A page opened from a file may not fetch, so the wasm is a script.

use crate::page;
use crate::sources::{self, Build, Sources};
use anyhow::{Result, ensure};
use base64::{Engine, engine::general_purpose::STANDARD};
use serde_json::json;
use sha2::{Digest, Sha256};

/// A script that hands the wasm to the loader, and with it the script that a worker needs.
pub fn embedded(build: &Build) -> Result<String> {
    let embedded =
        json!({ "worker": build.worker_script()?, "wasm": STANDARD.encode(&build.wasm) });
    Ok(format!("var tetroEmbedded = {embedded};\n"))
}

/// The whole game in one page.
pub fn page(sources: &Sources) -> Result<String> {
    let build = Build::read(sources::WHOLE)?;
    let script = embedded(&build)? + &build.script + &sources.script;
    let icon = STANDARD.encode(&sources.icon);
    let mut page = sources.page.clone();
    page.set_policy(&format!(
        "script-src {} 'wasm-unsafe-eval'; style-src {}; img-src data:; worker-src blob:",
        policy_hash(&script),
        policy_hash(&sources.style)
    ))?;
    page.replace(page::BINDINGS, "")?;
    page.replace(page::LOADER, "")?;
    page.replace(
        page::ICON,
        &format!(r#"<link rel="icon" href="data:image/svg+xml;base64,{icon}">"#),
    )?;
    page.replace(page::STYLE, &inline("style", &sources.style)?)?;
    // An inline script cannot be deferred, so it goes last.
    page.replace("</body>", &(inline("script", &script)? + "\n</body>"))?;
    Ok(page.into_html())
}

fn inline(tag: &str, text: &str) -> Result<String> {
    ensure!(!text.contains(&format!("</{tag}")), "cannot inline a {tag} that contains </{tag}");
    Ok(format!("<{tag}>{text}</{tag}>"))
}

fn policy_hash(text: &str) -> String {
    format!("'sha256-{}'", STANDARD.encode(Sha256::digest(text)))
}
