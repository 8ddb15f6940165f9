//! A study as text. `docs/formats.md` describes it.

use crate::chapter::{Chapter, Supply};
use crate::node::{Details, Mark, Node};
use crate::study::Study;
use crate::tree::Tree;
use base64::prelude::{BASE64_URL_SAFE_NO_PAD, Engine};
use miniz_oxide::deflate::compress_to_vec_zlib;
use miniz_oxide::inflate::{TINFLStatus, decompress_to_vec_zlib_with_limit};
use serde::{Deserialize, Serialize};
use std::fmt;
use std::rc::Rc;
use tetro_bot::Aim;
use tetro_core::{Ruleset, WIDTH};
use tetro_formats::fumen::{self, FumenError, MAX_PAGES, ROWS};

/// The version and a full stop follow. No replay's code or fumen holds a full stop.
const PREFIX: &str = "STUDY";
const VERSION: &str = "1";
const MOST_BYTES: usize = Study::MOST_MB << 20;

/// Why there is no study, or no code.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs)]
pub enum StudyError {
    NotFound,
    Truncated,
    Damaged,
    Newer,
    TooManyChapters,
    TooManyPages,
    TextTooLong,
    TooLarge,
}

/// The code holds these fields in this order.
#[derive(Serialize, Deserialize)]
struct Packed {
    title: String,
    goal: Option<String>,
    rules: Ruleset,
    aim: Aim,
    supply: Rc<Supply>,
    /// The pages of the whole tree, in the order of its list.
    fumen: String,
    /// Each page's depth, and the rest of it.
    nodes: Vec<(usize, Details)>,
}

impl Study {
    /// The code, unless the study is past a limit.
    pub fn code(&self) -> Result<String, StudyError> {
        let chapters: Vec<_> = self.chapters.iter().map(|it| pack(it)).collect::<Result<_, _>>()?;
        check(&self.title, &chapters)?;
        let bytes = postcard::to_allocvec(&(&self.title, chapters)).expect("a study is plain data");
        if bytes.len() > MOST_BYTES {
            return Err(StudyError::TooLarge);
        }
        Ok(format!(
            "{PREFIX}{VERSION}.{}",
            BASE64_URL_SAFE_NO_PAD.encode(compress_to_vec_zlib(&bytes, 6))
        ))
    }

    /// Reads the first code in some text. It may be broken over lines, and quoted as mail does.
    pub fn parse(text: &str) -> Result<Self, StudyError> {
        let bytes = unzip(find(text)?)?;
        let (title, chapters): (String, Vec<Packed>) =
            postcard::from_bytes(&bytes).or(Err(StudyError::Damaged))?;
        check(&title, &chapters)?;
        let chapters =
            chapters.into_iter().map(|it| unpack(it).map(Rc::new)).collect::<Option<Vec<_>>>();
        Ok(Self {
            title,
            chapters: chapters.filter(|it| !it.is_empty()).ok_or(StudyError::Damaged)?,
        })
    }
}

/// The text after a code's version.
fn find(text: &str) -> Result<&str, StudyError> {
    let mut starts = text.match_indices(PREFIX).map(|(at, _)| &text[at + PREFIX.len()..]);
    let found = starts.find_map(|start| {
        let rest = start.trim_start_matches(|it: char| it.is_ascii_digit());
        Some((&start[..start.len() - rest.len()], rest.strip_prefix('.')?))
            .filter(|it| !it.0.is_empty())
    });
    match found.ok_or(StudyError::NotFound)? {
        (VERSION, rest) => Ok(rest),
        _ => Err(StudyError::Newer),
    }
}

/// The stream says where it ends, so words that follow a code do no harm.
fn unzip(text: &str) -> Result<Vec<u8>, StudyError> {
    let letters = text.chars().filter(|&it| !it.is_whitespace() && it != '>');
    let letters = letters.take_while(|&it| it.is_ascii_alphanumeric() || "-_".contains(it));
    let mut letters: String = letters.take(2 * MOST_BYTES).collect();
    letters += &"AAA"[..letters.len().wrapping_neg() % 4];
    let zipped = BASE64_URL_SAFE_NO_PAD.decode(letters).or(Err(StudyError::Damaged))?;
    decompress_to_vec_zlib_with_limit(&zipped, MOST_BYTES).map_err(|error| match error.status {
        TINFLStatus::FailedCannotMakeProgress => StudyError::Truncated,
        TINFLStatus::HasMoreOutput => StudyError::TooLarge,
        _ => StudyError::Damaged,
    })
}

fn check(title: &str, chapters: &[Packed]) -> Result<(), StudyError> {
    let pages = || chapters.iter().map(|it| it.nodes.len());
    let mut titles = chapters.iter().map(|it| &*it.title).chain([title]);
    let mut goals = chapters.iter().filter_map(|it| it.goal.as_deref());
    if chapters.len() > Study::MOST_CHAPTERS {
        Err(StudyError::TooManyChapters)
    } else if pages().sum::<usize>() > Study::MOST_PAGES || pages().any(|count| count > MAX_PAGES) {
        Err(StudyError::TooManyPages)
    } else if titles.any(|it| it.chars().count() > Study::LONGEST_TITLE)
        || goals.any(|it| it.chars().count() > Study::LONGEST_GOAL)
    {
        Err(StudyError::TextTooLong)
    } else {
        Ok(())
    }
}

fn pack(Chapter { title, goal, rules, aim, tree, supply }: &Chapter) -> Result<Packed, StudyError> {
    let pages: Vec<_> = tree.list().map(|(_, node)| node.page.clone()).collect();
    let fumen = fumen::write(&pages).map_err(|error| match error {
        FumenError::TooManyPages { .. } => StudyError::TooManyPages,
        FumenError::CommentTooLong { .. } => StudyError::TextTooLong,
        _ => StudyError::Damaged,
    })?;
    let nodes = tree.list().map(|(depth, node)| (depth, node.details.clone())).collect();
    let (title, goal, supply) = (title.clone(), goal.clone(), supply.clone());
    Ok(Packed {
        title,
        goal,
        rules: *rules,
        aim: *aim,
        supply,
        fumen: fumen.replace('?', ""),
        nodes,
    })
}

fn unpack(Packed { title, goal, rules, aim, supply, fumen, nodes }: Packed) -> Option<Chapter> {
    let pages = fumen::read(&fumen).ok().filter(|pages| pages.len() == nodes.len())?;
    let is_sound = |marks: &[Mark]| {
        let is_inside = |it: &Mark| usize::from(it.x) < WIDTH && usize::from(it.y) < ROWS;
        marks.len() <= WIDTH * ROWS
            && marks.iter().all(|it| is_inside(it) && it.colour < Mark::COLOURS)
    };
    if !nodes.iter().all(|(depth, details)| *depth < MAX_PAGES && is_sound(&details.marks)) {
        return None;
    }
    let list = pages
        .into_iter()
        .zip(nodes)
        .map(|(page, (depth, details))| (depth, Node { page, details }));
    Some(Chapter { title, goal, rules, aim, tree: Tree::of_list(list)?, supply })
}

impl fmt::Display for StudyError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::NotFound => "There is no study in that.",
            Self::Truncated => "That study is cut short. Copy all of it again.",
            Self::Damaged => "That study is damaged. Copy all of it again.",
            Self::Newer => "That study is from a newer version of Tetro.",
            Self::TooManyChapters => "That study has too many chapters.",
            Self::TooManyPages => "That study has too many pages.",
            Self::TextTooLong => "A title, a goal or a comment in that study is too long.",
            Self::TooLarge => "That study is too large.",
        })
    }
}

impl std::error::Error for StudyError {}
