//! What the board's controls do.

use super::brush::{Brush, Painter};
use super::editor::Cursor;
use super::english as say;
use super::reshape::Reshape;
use super::sharing::Export;
use super::{BoardScreen, Keeps};
use crate::context::Context;
use crate::modes::practice_on;
use crate::text;
use crate::ui::{BoardTab, Direction, Next, Play, Puzzles, Route, commands, rules};
use tetro_core::{Mode, Piece, Replay, Setup, Start};
use tetro_formats::fumen;
use tetro_study::{Chapter, Node, Notes, page_after};

commands! {
    pub enum Command {
        "tab" => Tab(BoardTab),
        "step" => Step(Direction),
        "seek" => Seek(u32),
        "go" => Go(usize),
        "chapter" => Chapter(usize),
        "undo" => Undo,
        "redo" => Redo,
        "engine" => Engine,
        "line" => Line(usize),
        "swap" => Swap,
        "deal" => Deal(String),
        "promote" => Promote,
        "prune" => Prune,
        "comment" => Comment(String),
        "from-here" => FromHere,
        "make-puzzle" => MakePuzzle,
        "brush" => Brush(Brush),
        "reshape" => Reshape(Reshape),
        "hold" => SetHold(String),
        "queue" => SetQueue(String),
        "add-page" => AddPage,
        "remove-page" => RemovePage,
        "keep" => Keep,
        "title" => Title(String),
        "chapter-title" => ChapterTitle(String),
        "chapter-rules" => Rules(String),
        "exercise" => Exercise(u8),
        "goal" => Goal(String),
        "add-chapter" => AddChapter,
        "branch-chapter" => BranchChapter,
        "add-fumen" => AddFumen(String),
        "raise-chapter" => RaiseChapter,
        "remove-chapter" => RemoveChapter,
        "again" => Again,
        "solution" => Solution,
        "export" => Export(Export),
        "end" => End(Direction),
        "stop" => Stop,
    }
}

/// More than anyone plans, and well within what a comment holds.
const LONGEST_QUEUE: usize = 200;

impl BoardScreen {
    pub(super) fn obey(&mut self, command: Command, context: &mut Context) -> Option<Next> {
        let (cursor, depth) = (self.shown().cursor(), self.shown().depth());
        let chapter = self.editor.cursor().chapter;
        match command {
            Command::Tab(tab) => {
                self.tab = tab;
                self.attempt.take_if(|_| tab == BoardTab::Edit);
            }
            Command::Step(Direction::Back) => self.shown_mut().seek(depth.saturating_sub(1)),
            Command::Step(Direction::On) if self.has_read_chapter() => {
                return self.obey(Command::Chapter(chapter + 1), context);
            }
            Command::Step(Direction::On) => {
                self.shown_mut().seek(depth + 1);
                self.judge(context);
            }
            Command::Seek(depth) => self.shown_mut().seek(depth as usize),
            Command::Go(page) => self.shown_mut().go_to(Cursor { page, ..cursor }),
            Command::Chapter(chapter) => {
                self.editor.go_to(Cursor { chapter, page: 0 });
                self.start_attempt();
            }
            Command::Undo | Command::Redo => {
                if command == Command::Undo {
                    self.shown_mut().undo()
                } else {
                    self.shown_mut().redo()
                }
                self.save(context);
            }
            Command::Engine => self.engine.is_on ^= true,
            Command::Line(index) => {
                let line = self.engine.lines(self.shown()).get(index)?.to_vec();
                self.play(None, context, |chapter, page| chapter.play_line(page, &line));
            }
            Command::Swap => {
                self.holds ^= true;
                return Some(Next::Stay);
            }
            Command::Deal(letter) => {
                let bag =
                    Setup::new(Mode::Practice, context.new_seed()).pieces().take(Piece::ALL.len());
                let pieces: Vec<_> = letter.parse().map_or(bag.collect(), |piece| vec![piece]);
                self.play(None, context, |chapter, page| {
                    Notes::change(&mut chapter.tree.node_mut(page).page, |notes| {
                        notes.queue = pieces
                    });
                    page
                });
            }
            Command::Promote => {
                self.play(None, context, |chapter, page| chapter.tree.promote(page))
            }
            Command::Prune => {
                let pages = |screen: &Self| screen.shown().chapter().tree.list().count();
                let before = pages(self);
                self.play(None, context, Chapter::prune);
                // An analysis can be opened again, but a study has just been saved without them.
                if self.saver.is_some() && pages(self) < before {
                    context.notify(say::pages_deleted(before - pages(self)));
                }
            }
            Command::Comment(words) => {
                self.change_notes("comment", Keeps::Yes, context, |notes| notes.words = words)
            }
            Command::FromHere => {
                let start = self.shown().chapter().practice_start(self.shown().node());
                return self.practice(start, context).map(Play::new).map(Next::Start);
            }
            Command::MakePuzzle => {
                let code = Replay::new(self.practice(self.shown().node().start(), context)?).code();
                return Some(Next::Push(Route::Puzzles(Puzzles::Made(code))));
            }
            Command::Brush(brush) => self.painter = Painter::new(brush),
            Command::Reshape(reshape) => {
                self.change_page(None, self.drawing_keeps(), context, |node| reshape.apply(node))
            }
            Command::SetHold(letter) => self
                .change_notes("hold", Keeps::No, context, |notes| notes.hold = letter.parse().ok()),
            Command::SetQueue(letters) => self.set_queue(&letters, context),
            Command::AddPage => self.play(None, context, |chapter, page| {
                chapter
                    .tree
                    .insert_after(page, Node::from(page_after(&chapter.tree.node(page).page)));
                page + 1
            }),
            Command::RemovePage => {
                self.play(None, context, |chapter, page| chapter.tree.remove_page(page))
            }
            Command::Keep => self.keep(context),
            Command::Title(title) => {
                self.change(Some("title"), Keeps::Yes, context, |study, _| study.title = title)
            }
            Command::ChapterTitle(title) => {
                self.change_chapter("chapter-title", context, |it| it.title = title)
            }
            Command::Rules(name) => {
                let rules = rules::named(&name, context)?;
                self.change(None, Keeps::No, context, |study, _| {
                    study.chapter_mut(chapter).rules = rules
                });
            }
            Command::Exercise(is_one) => {
                self.change_chapter("exercise", context, |it| {
                    it.goal = (is_one == 1).then(String::new)
                });
                self.attempt = None;
            }
            Command::Goal(words) => {
                self.change_chapter("goal", context, |it| it.goal = Some(words))
            }
            Command::AddChapter => self.add_chapter(self.editor.chapter().emptied(), context),
            Command::BranchChapter => {
                self.add_chapter(self.shown().chapter().starting_at(cursor.page), context)
            }
            Command::AddFumen(code) => match fumen::read(&code) {
                Ok(pages) => {
                    let mut added = Chapter::of_pages(pages);
                    added.rules = self.editor.chapter().rules;
                    self.add_chapter(added, context);
                }
                Err(error) => context.notify(text::fumen_error(error)),
            },
            Command::RaiseChapter => self.change(None, Keeps::Yes, context, |study, cursor| {
                cursor.chapter = chapter.saturating_sub(1);
                study.chapters.swap(chapter, cursor.chapter);
            }),
            Command::RemoveChapter => {
                self.attempt = None;
                self.change(None, Keeps::Yes, context, |study, cursor| {
                    study.chapters.remove(chapter);
                    study.chapters.resize_with(study.chapters.len().max(1), Default::default);
                    cursor.page = 0;
                });
            }
            Command::Again => self.start_attempt(),
            Command::Solution => (self.attempt, self.tab) = (None, BoardTab::Analyse),
            Command::Export(what) => {
                // The pictures of an exercise are the reader's, and do not give it away.
                let is_whole = matches!(what, Export::Link | Export::File | Export::Embed);
                let editor = self.attempt.as_ref().filter(|_| !is_whole).unwrap_or(&self.editor);
                if let Err(reason) =
                    self.sharing.export(what, editor, self.saver.is_some(), context)
                {
                    context.notify(reason);
                }
            }
            Command::End(way) => {
                let [first, last] = &mut self.sharing.ends;
                match way {
                    Direction::Back => {
                        (*first, *last) = (Some(depth), last.filter(|&it| it >= depth))
                    }
                    Direction::On => {
                        (*first, *last) = (first.filter(|&it| it <= depth), Some(depth))
                    }
                }
            }
            Command::Stop => self.sharing.cancel(),
        }
        if self.editor.cursor().chapter != chapter {
            self.sharing.ends = Default::default();
        }
        self.holds = false;
        self.deal(context);
        Some(Next::Stay)
    }

    /// Whether a reader is at the end of a chapter, and another follows.
    fn has_read_chapter(&self) -> bool {
        let (shown, chapters) = (self.shown(), self.editor.study().chapters.len());
        self.tab == BoardTab::Analyse
            && shown.depth() + 1 == shown.line().len()
            && (self.attempt.is_none() || self.is_attempt_over())
            && self.editor.cursor().chapter + 1 < chapters
    }

    fn change_notes(
        &mut self,
        run: &'static str,
        keeps: Keeps,
        context: &mut Context,
        change: impl FnOnce(&mut Notes),
    ) {
        self.change_page(Some(run), keeps, context, |node| Notes::change(&mut node.page, change));
    }

    fn change_chapter(
        &mut self,
        run: &'static str,
        context: &mut Context,
        change: impl FnOnce(&mut Chapter),
    ) {
        self.change(Some(run), Keeps::Yes, context, |study, cursor| {
            change(study.chapter_mut(cursor.chapter))
        });
    }

    fn add_chapter(&mut self, chapter: Chapter, context: &mut Context) {
        self.attempt = None;
        self.change(None, Keeps::Yes, context, |study, cursor| {
            *cursor = Cursor { chapter: study.chapters.len(), page: 0 };
            study.chapters.push(chapter.into());
        });
    }

    fn set_queue(&mut self, letters: &str, context: &mut Context) {
        let pieces =
            letters.chars().filter(|letter| !letter.is_whitespace()).map(Piece::from_letter);
        if pieces.clone().any(|piece| piece.is_none()) {
            context.notify(say::only_piece_letters());
        } else if pieces.clone().count() > LONGEST_QUEUE {
            context.notify(say::queue_too_long(LONGEST_QUEUE));
        }
        self.change_notes("queue", Keeps::No, context, |notes| {
            notes.queue = pieces.flatten().take(LONGEST_QUEUE).collect()
        });
    }

    /// Practice under the chapter's rules, or else a word on why not.
    fn practice(&self, start: Start, context: &mut Context) -> Option<Setup> {
        let setup = practice_on(start, context.new_seed());
        let mut setup = setup.inspect_err(|why| context.notify(why.clone())).ok()?;
        setup.ruleset = self.shown().chapter().rules;
        Some(setup)
    }
}
