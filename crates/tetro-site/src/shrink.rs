//! Leaves out of the site's text what only its readers need.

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
