//! What `index.html` asks of the app.

use std::collections::BTreeSet;
use std::sync::LazyLock;

const PAGE: &str = include_str!("../../../../index.html");

/// Every name in a `data-bind`.
pub static BOUND: LazyLock<BTreeSet<&str>> = LazyLock::new(|| {
    let pairs = attribute("data-bind").flat_map(str::split_whitespace);
    pairs.map(|pair| pair.split_once(':').expect("a binding is target:name").1).collect()
});

/// Every value of an attribute.
pub fn attribute(name: &str) -> impl Iterator<Item = &'static str> {
    let start = format!(" {name}=\"");
    let places: Vec<_> = PAGE.match_indices(&start).map(|(at, _)| at + start.len()).collect();
    places.into_iter().map(|at| PAGE[at..].split('"').next().unwrap())
}

/// Every screen that some part of the page is shown on.
pub fn screens() -> BTreeSet<&'static str> {
    attribute("data-on").flat_map(str::split_whitespace).collect()
}
