//! The installable site. Every address in it is relative, so it works under any path.

use crate::page::{self, replace_once};
use crate::sources::{self, Build, Sources};
use crate::split;
use anyhow::Result;
use sha2::{Digest, Sha256};

/// A name and its contents.
pub type File = (String, Vec<u8>);

const POLICY: &str = "script-src 'self' 'wasm-unsafe-eval'; style-src 'self'; \
    img-src 'self' data:; connect-src 'self'; manifest-src 'self'; worker-src 'self'";
/// An installed app remembers these addresses, so they carry no hash.
const APP_FILES: [&str; 4] = ["manifest.json", "icon.svg", "icon-192.png", "icon-512.png"];

pub fn files(sources: &Sources) -> Result<Vec<File>> {
    let (game, worker) = (Build::read(sources::PAGE)?, Build::read(sources::WORKER)?);
    let later = sources::read(&format!("{}/split_later.wasm", sources::PAGE))?;
    let later = hashed("later", "wasm", &later);
    let script = split::link(&game.script, &later.0)? + &sources.script;
    let built = [
        hashed("tetro", "css", sources.style.as_bytes()),
        hashed("tetro", "js", script.as_bytes()),
        hashed("tetro", "wasm", &game.wasm),
        hashed("worker", "js", worker.worker_script()?.as_bytes()),
        hashed("worker", "wasm", &worker.wasm),
    ];
    let page = page(sources, built.each_ref().map(|(name, _)| name.as_str()))?;
    let mut files = Vec::from(built);
    files.push(later);
    for name in APP_FILES {
        files.push((name.into(), sources::read(&format!("www/{name}"))?));
    }

    let version = hash(files.iter().map(|(_, bytes)| &bytes[..]).chain([page.as_bytes()]));
    let stamp = format!(r#"<meta name="tetro-version" content="{version}">"#);
    let page = replace_once(&page, "</head>", &format!("{stamp}\n</head>"))?;
    let names: Vec<&str> = files.iter().map(|(name, _)| name.as_str()).collect();
    let worker = sources::text("www/service-worker.js")?;
    let worker = replace_once(&worker, "{version}", &version)?;
    let worker = replace_once(&worker, r#"["{files}"]"#, &format!("{names:?}"))?;

    files.push(("index.html".into(), page.into()));
    files.push(("service-worker.js".into(), worker.into()));
    Ok(files)
}

fn page(sources: &Sources, names: [&str; 5]) -> Result<String> {
    let [style, script, wasm, worker_script, worker_wasm] = names;
    let mut page = sources.page.clone();
    page.set_policy(POLICY)?;
    page.replace(page::STYLE, &format!(r#"<link rel="stylesheet" href="{style}">"#))?;
    page.replace(
        page::ICON,
        r#"<link rel="icon" href="icon.svg">
<link rel="apple-touch-icon" href="icon-192.png">
<link rel="manifest" href="manifest.json">"#,
    )?;
    page.replace(page::BINDINGS, &format!(r#"<link rel="preload" href="{wasm}" as="fetch">"#))?;
    page.replace(page::LOADER, &format!(r#"<script defer src="{script}"></script>"#))?;
    page.replace(page::WORKER_FILES, &format!(r#"content="{worker_script} {worker_wasm}""#))?;
    Ok(page.into_html())
}

/// Named after its contents, so that no cache can hand one build's page another build's file.
fn hashed(stem: &str, extension: &str, bytes: &[u8]) -> File {
    (format!("{stem}-{}.{extension}", hash([bytes])), bytes.to_vec())
}

fn hash<'a>(parts: impl IntoIterator<Item = &'a [u8]>) -> String {
    let digest = parts.into_iter().fold(Sha256::new(), Sha256::chain_update).finalize();
    digest[..6].iter().map(|byte| format!("{byte:02x}")).collect()
}
