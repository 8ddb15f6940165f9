//! Changes to the study, and keeping it: in the database once it is worth that, and in the tab for a reload.

use super::editor::{Cursor, Editor};
use super::english as say;
use super::{BoardScreen, studies};
use crate::context::Context;
use crate::text;
use crate::ui::{Analysis, Origin, place};
use tetro_store::{Fields, Reply, Saver, StudyNews, checksum_of};
use tetro_study::{Chapter, Node, Study};

/// Whether a change makes a mere analysis a study that is kept.
#[derive(Clone, Copy, PartialEq)]
pub enum Keeps {
    No,
    Yes,
}

impl BoardScreen {
    /// Goes on with the analysis that was last left, if that is of the same game and still has the page.
    pub fn open(analysis: Analysis, context: &mut Context) -> Self {
        let is_from_elsewhere = matches!(analysis.origin, Origin::Elsewhere);
        let mut fresh = Self::new(analysis, context);
        fresh.source = fresh.checksum().filter(|_| is_from_elsewhere);
        fresh.resumed(context).unwrap_or(fresh)
    }

    fn resumed(&self, context: &mut Context) -> Option<Self> {
        let left = context.storage.left_analysis()?;
        (left.get("source")? == self.source.as_deref()?).then_some(())?;
        let (mut screen, here) = (Self::restore(&left, context)?, self.editor.node());
        // A game's last page has no piece until one is played in it.
        let is_here = |it: &Node| {
            (&it.page.field, it.details.progress) == (&here.page.field, here.details.progress)
                && here.page.piece.is_none_or(|piece| it.page.piece == Some(piece))
        };
        let page = screen.editor.study().chapters[0].tree.list().position(|(_, it)| is_here(it))?;
        screen.editor.go_to(Cursor { chapter: 0, page });
        (screen.tab, screen.engine.is_on) = (self.tab, self.engine.is_on);
        screen.start_attempt();
        screen.deal(context);
        Some(screen)
    }

    pub(super) fn checksum(&self) -> Option<String> {
        self.editor.code().ok().map(checksum_of)
    }

    pub(super) fn change(
        &mut self,
        run: Option<&'static str>,
        keeps: Keeps,
        context: &mut Context,
        change: impl FnOnce(&mut Study, &mut Cursor),
    ) {
        match self.editor.change(run, change) {
            Ok(true) if keeps == Keeps::Yes || self.is_new => self.keep(context),
            Ok(true) => self.save(context),
            Ok(false) => {}
            Err(error) => context.notify(text::study_error(error)),
        }
    }

    pub(super) fn change_page(
        &mut self,
        run: Option<&'static str>,
        keeps: Keeps,
        context: &mut Context,
        change: impl FnOnce(&mut Node),
    ) {
        self.change(run, keeps, context, |study, at| {
            change(study.chapter_mut(at.chapter).tree.node_mut(at.page))
        });
    }

    /// A change to the tree on show, which may be an attempt's. It gives the page to go to.
    pub(super) fn play(
        &mut self,
        run: Option<&'static str>,
        context: &mut Context,
        change: impl FnOnce(&mut Chapter, usize) -> usize,
    ) {
        let change = |study: &mut Study, at: &mut Cursor| {
            at.page = change(study.chapter_mut(at.chapter), at.page)
        };
        context.has_moved = true;
        match &mut self.attempt {
            Some(attempt) => attempt
                .change(run, change)
                .err()
                .into_iter()
                .for_each(|error| context.notify(text::study_error(error))),
            None => self.change(run, Keeps::No, context, change),
        }
    }

    /// A game's position is changed to try something out, and any other to be kept.
    pub(super) fn drawing_keeps(&self) -> Keeps {
        if self.editor.node().details.progress.is_some() { Keeps::No } else { Keeps::Yes }
    }

    pub(super) fn keep(&mut self, context: &mut Context) {
        match self.editor.code() {
            _ if self.embed.is_some() => {}
            Ok(_) => _ = self.saver.get_or_insert_with(|| Saver::new(&context.storage)),
            Err(error) => context.notify(text::study_error(error)),
        }
        self.save(context);
    }

    pub(super) fn save(&mut self, context: &mut Context) {
        context.has_moved = true;
        if let (Some(saver), Ok(code)) = (&mut self.saver, self.editor.code()) {
            let Study { title, chapters } = self.editor.study();
            saver.save(title, chapters.len(), code, &mut context.storage);
        }
    }

    /// After a time away, saves what is new here and asks what is new in the database.
    pub(super) fn catch_up(&mut self, context: &mut Context) {
        self.save(context);
        self.saver.iter().for_each(|saver| saver.look_again(&mut context.storage));
    }

    pub(super) fn follow_storage(&mut self, reply: &Reply, context: &mut Context) {
        let Some(saver) = &mut self.saver else { return };
        // A new overview follows a return from another tab.
        if matches!(reply, Reply::Overview(_)) {
            saver.look_again(&mut context.storage);
        }
        context.has_moved |= matches!(reply, Reply::StudySaved { .. });
        match saver.follow(reply, &context.storage) {
            Some(StudyNews::Copied) => {
                let title =
                    context.words(&say::copy_of(studies::title(&self.editor.study().title)));
                self.change(None, Keeps::Yes, context, |study, _| study.title = title);
                context.notify(say::study_copied());
            }
            Some(StudyNews::Changed(code)) => {
                let Ok(study) = Study::parse(&code) else { return };
                (self.editor, context.has_moved) = (Editor::new(study, self.editor.cursor()), true);
                self.deal(context);
            }
            Some(StudyNews::Deleted) => (self.saver, context.has_moved) = (None, true),
            None => {}
        }
    }

    /// It holds the whole study, which the database may not have.
    pub(super) fn present_place(&self) -> Fields {
        let (Cursor { chapter, page }, end) = (self.editor.cursor(), self.editor.line().last());
        let place =
            place("board").with("study", self.editor.code().ok()).with("tab", Some(self.tab));
        let place = place.with("chapter", Some(chapter)).with("page", Some(page)).with("end", end);
        let place = place.with("engine", Some(self.engine.is_on)).with("new", Some(self.is_new));
        let place = place.with("attempt", self.attempt.as_ref().and_then(|it| it.code().ok()));
        let place = place.with("tried", self.attempt.as_ref().map(|it| it.cursor().page));
        let place = place.with("source", self.source.as_ref());
        self.saver.iter().fold(place, |place, saver| saver.add_to(place))
    }

    pub(super) fn restore(place: &Fields, context: &mut Context) -> Option<Self> {
        let study = |name| Study::parse(place.get(name)?).ok();
        let (tab, has_engine) = (place.parsed("tab")?, place.parsed("engine")?);
        let mut screen =
            Self::new(Analysis { tab, has_engine, ..Analysis::of(study("study")?) }, context);
        let at =
            |name| Some(Cursor { chapter: place.parsed("chapter")?, page: place.parsed(name)? });
        screen.editor.go_to(at("page")?);
        let depth = screen.editor.depth();
        screen.editor.go_to(at("end")?);
        screen.editor.seek(depth);
        screen.attempt =
            study("attempt").zip(at("tried")).map(|(study, cursor)| Editor::new(study, cursor));
        (screen.is_new, screen.saver) =
            (place.parsed("new")?, Saver::restore(place, &context.storage));
        screen.source = place.parsed("source");
        screen.catch_up(context);
        screen.deal(context);
        Some(screen)
    }
}
