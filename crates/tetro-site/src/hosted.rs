//! The installable site. Every address in it is relative, so it works under any path.

use crate::page::{self, Page, replace_once};
use crate::sources::{self, Build, Sources};
use crate::{network, split};
use anyhow::Result;
use sha2::{Digest, Sha256};

/// A name and its contents.
pub type File = (String, Vec<u8>);

const POLICY: &str = "script-src 'self' 'wasm-unsafe-eval'; style-src 'self'; \
    img-src 'self' data:; manifest-src 'self'; worker-src 'self'; connect-src 'self'";
const WORKER_WASM: &str = "www/pkg/tetro_bg.wasm";
/// An installed app remembers these addresses, so they carry no hash.
const APP_FILES: [&str; 4] = ["manifest.json", "icon.svg", "icon-192.png", "icon-512.png"];

pub fn files(sources: &Sources) -> Result<Vec<File>> {
    let (game, worker) = (Build::read(sources::PAGE)?, Build::read(sources::WORKER)?);
    let mut page = sources.page.clone();
    let mut later = vec![
        ("later.wasm", sources::read(&format!("{}/split_later.wasm", sources::PAGE))?),
        ("www/worker.js", worker.worker_script()?.into()),
        (WORKER_WASM, worker.wasm),
    ];
    later.extend(sources.files.iter().map(|(path, text)| (&path[..], text.clone().into())));
    let mut files: Vec<_> =
        later.iter().map(|(path, bytes)| hashed(file_name(path), bytes)).collect();
    let list: Vec<_> =
        later.iter().zip(&files).map(|((path, _), (name, _))| format!("{path}={name}")).collect();
    page.set_meta("tetro-files", &list.join("&"))?;

    let first = [
        hashed("tetro.css", sources.style.as_bytes()),
        hashed("tetro-loader.js", sources.script.as_bytes()),
        hashed("tetro.js", split::link(&game.script)?.as_bytes()),
        hashed("tetro.wasm", &game.wasm),
    ];
    link(&mut page, first.each_ref().map(|(name, _)| name.as_str()))?;
    files.extend(first);
    for name in APP_FILES {
        files.push((name.into(), sources::read(&format!("www/{name}"))?));
    }

    let html = page.clone().into_html();
    let version = hash(files.iter().map(|(_, bytes)| &bytes[..]).chain([html.as_bytes()]));
    page.append("head", &format!(r#"<meta name="tetro-version" content="{version}">"#))?;
    let names: Vec<&str> = files.iter().map(|(name, _)| name.as_str()).collect();
    let worker = sources::text("www/service-worker.js")?;
    let worker = replace_once(&worker, "{version}", &version)?;
    let worker = replace_once(&worker, r#"["{files}"]"#, &format!("{names:?}"))?;

    files.push(("index.html".into(), page.into_html().into()));
    files.push(("service-worker.js".into(), worker.into()));
    Ok(files)
}

fn link(page: &mut Page, [style, loader, bindings, wasm]: [&str; 4]) -> Result<()> {
    page.set_policy(format!("{POLICY} {}", network::sources(page)?).trim_end())?;
    // Most sites that show a link's picture want its whole address.
    let address = page.meta("tetro-address")?;
    let folder = address.trim_end_matches("index.html").trim_end_matches('/');
    page.set_picture(&format!("{folder}{}icon-512.png", if folder.is_empty() { "" } else { "/" }))?;
    page.replace(page::STYLES, &format!(r#"<link rel="stylesheet" href="{style}">"#))?;
    page.replace(
        page::ICON,
        r#"<link rel="icon" href="icon.svg">
<link rel="apple-touch-icon" href="icon-192.png">
<link rel="manifest" href="manifest.json">"#,
    )?;
    let script = |name| format!(r#"<script defer src="{name}"></script>"#);
    let preload = format!(r#"<link rel="preload" href="{wasm}" as="fetch">"#);
    page.replace(page::SCRIPTS, &script(loader))?;
    page.replace(page::BINDINGS, &(script(bindings) + &preload))
}

fn file_name(path: &str) -> &str {
    if path == WORKER_WASM { "worker.wasm" } else { path.rsplit('/').next().unwrap_or(path) }
}

/// Named after its contents, so that no cache can hand one build's page another build's file.
fn hashed(name: &str, bytes: &[u8]) -> File {
    let (stem, extension) = name.rsplit_once('.').unwrap_or((name, ""));
    (format!("{stem}-{}.{extension}", hash([bytes])), bytes.to_vec())
}

fn hash<'a>(parts: impl IntoIterator<Item = &'a [u8]>) -> String {
    let digest = parts.into_iter().fold(Sha256::new(), Sha256::chain_update).finalize();
    digest[..6].iter().map(|byte| format!("{byte:02x}")).collect()
}
