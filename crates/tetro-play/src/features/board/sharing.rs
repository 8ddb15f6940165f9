//! The ways out of the board: a link, a file, an embed, a fumen, and pictures.

use super::editor::Editor;
use super::english as say;
use crate::context::Context;
use crate::effect::Effect;
use crate::page::Page;
use crate::scene::Drawing;
use crate::text::{self, Text};
use crate::thinking::Job;
use html_escape::encode_double_quoted_attribute as attribute;
use std::ops::RangeInclusive;
use tetro_formats::fumen;
use tetro_study::Study;

#[derive(Clone, Copy, Debug, PartialEq, strum::EnumString)]
#[strum(serialize_all = "kebab-case")]
pub enum Export {
    Link,
    File,
    Embed,
    Fumen,
    Gif,
    CopyPng,
    SavePng,
}

#[derive(Default)]
pub struct Sharing {
    /// Where in the line the stretch for a fumen or a GIF starts and ends, unless that is at its ends.
    pub ends: [Option<usize>; 2],
    making: Option<Making>,
    /// How many parts have been drawn or given up, so that a late answer is known.
    parts: u64,
}

/// A picture that the worker is encoding.
struct Making {
    name: String,
    wants_copy: bool,
    parts: Vec<Drawing>,
    done: Vec<Vec<u8>>,
}

impl Sharing {
    /// A study's link opens at its start, and that of a mere analysis at the page on show.
    pub fn export(
        &mut self,
        what: Export,
        editor: &Editor,
        is_study: bool,
        context: &mut Context,
    ) -> Result<(), Text> {
        let (study, stretch) = (editor.study(), &editor.nodes()[self.stretch(editor)]);
        let code = || editor.code().map_err(text::study_error);
        let page = Some(editor.cursor().page)
            .filter(|&page| page > 0 && !is_study && context.host.address().is_some());
        let link = code().map(|code| {
            context.link_to("study", code)
                + &page.map_or(String::new(), |it| format!("&page={}", it + 1))
        });
        let mut make = |extension, parts| {
            let (name, wants_copy) = (file_name(study, extension), what == Export::CopyPng);
            (self.making, self.parts) =
                (Some(Making { name, wants_copy, parts, done: Vec::new() }), self.parts + 1);
        };
        match what {
            Export::Link => context.share(link?, code()?, file_name(study, "tetro")),
            Export::File => context.save_code(code()?, file_name(study, "tetro")),
            Export::Embed => context.effects.push(Effect::Copy(embed(&link?, &study.title))),
            Export::Fumen => {
                let pages: Vec<_> = stretch.iter().map(|node| node.page.clone()).collect();
                context
                    .effects
                    .push(Effect::Copy(fumen::write(&pages).map_err(text::fumen_error)?));
            }
            Export::Gif if stretch.len() > Drawing::MOST_FRAMES => {
                return Err(say::gif_too_long(Drawing::MOST_FRAMES));
            }
            Export::Gif => make("gif", Drawing::gif(stretch)),
            Export::CopyPng | Export::SavePng => make("png", vec![Drawing::png(editor.node())]),
        }
        Ok(())
    }

    pub fn job(&self) -> Option<Job> {
        self.making.as_ref().map(|it| Job::Draw(self.parts, it.parts[it.done.len()].clone()))
    }

    pub fn take(&mut self, number: u64, bytes: Vec<u8>, context: &mut Context) {
        let Some(making) = self.making.as_mut().filter(|_| number == self.parts) else { return };
        making.done.push(bytes);
        self.parts += 1;
        if let Some(Making { name, wants_copy, done, .. }) =
            self.making.take_if(|it| it.done.len() == it.parts.len())
        {
            context.effects.push(Effect::Picture { name, bytes: done.concat(), wants_copy });
        }
    }

    pub fn cancel(&mut self) {
        self.making = None;
    }

    pub fn show(&self, page: &mut Page, editor: &Editor, context: &Context) {
        let (first, last) = self.stretch(editor).into_inner();
        let (done, parts) =
            self.making.as_ref().map_or((0, 1), |it| (it.done.len(), it.parts.len()));
        page.text("stretch", say::stretch(first + 1, last + 1));
        page.flag("has-address", context.host.address().is_some());
        page.flag("is-drawing", parts > 1);
        page.number("drawn", done as u32, 0..=parts as u32);
    }

    fn stretch(&self, editor: &Editor) -> RangeInclusive<usize> {
        let last = self.ends[1].unwrap_or(usize::MAX).min(editor.line().len() - 1);
        self.ends[0].unwrap_or(0).min(last)..=last
    }
}

fn embed(link: &str, title: &str) -> String {
    let (link, title) =
        (attribute(link), attribute(if title.is_empty() { "Tetro" } else { title }));
    format!(
        r#"<iframe src="{link}&embed" title="{title}" width="320" height="420" loading="lazy"></iframe>"#
    )
}

/// The first words of the title.
fn file_name(study: &Study, extension: &str) -> String {
    let start: String = study.title.chars().take(40).collect();
    let words: Vec<_> =
        start.split(|it: char| !it.is_alphanumeric()).filter(|it| !it.is_empty()).collect();
    format!("{}.{extension}", if words.is_empty() { "tetro".into() } else { words.join("-") })
}
