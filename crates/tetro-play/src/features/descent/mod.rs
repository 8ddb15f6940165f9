//! The Descent's map: a cross-section of the strata, with a tunnel dug as far as the player has come.

pub mod english;

use crate::context::Context;
use crate::page::Page;
use crate::scene::Stratum;
use crate::settings::Assignment;
use crate::text::Text;
use crate::ui::{Next, Play, Screen, commands, honours, place, screen_of};
use english as say;
use tetro_descent::{Goal, STAGES, Stage};
use tetro_store::{Fields, Overview};

commands! {
    enum Command {
        "pick" => Pick(u8),
        "descend" => Descend,
        "scenery" => Scenery(usize),
    }
}

/// The way through a stratum: from its top, by each stage, to its foot. `style.css` puts the stages
/// on the same grid.
const TUNNEL: [&str; 11] = [
    "M3 0C3 1.4 1 .4 1 2",
    "H3",
    "H5",
    "C6 2 6 4 5 4",
    "H3",
    "H1",
    "C0 4 0 6 1 6",
    "H3",
    "H5",
    "C5 7.6 4.4 8 3 8",
    "V9",
];

pub fn open(place: &Fields, context: &mut Context) -> Option<Box<dyn Screen>> {
    (screen_of(place) == "descent").then(|| {
        context.storage.refresh();
        Box::new(DescentScreen { picked: place.parsed("stage").and_then(Stage::numbered) }) as _
    })
}

struct DescentScreen {
    /// Until the player picks one, the card shows the next stage to pass.
    picked: Option<&'static Stage>,
}

impl DescentScreen {
    fn stage(&self, overview: &Overview) -> &'static Stage {
        self.picked.or(Stage::numbered(overview.next_stage())).unwrap_or(&STAGES[STAGES.len() - 1])
    }

    fn show_stratum(&self, row: &mut Page, stratum: Stratum, stages: &[Stage], context: &Context) {
        let overview = &context.storage.overview;
        let stars: u8 = stages.iter().map(|stage| overview.stars_of(stage.number)).sum();
        let dug = usize::from(overview.next_stage().saturating_sub(stages[0].number - 1));
        row.data("id", stratum as usize);
        row.data("layer", stratum.name());
        row.text("name", name(stratum));
        row.data("tally", format!("★ {stars}/{}", 3 * stages.len()));
        row.flag("reached", stratum <= context.depth());
        row.flag("can-choose", stratum <= context.depth() && context.depth() > Stratum::Soil);
        row.state("chosen", stratum == context.scenery());
        row.data("way", TUNNEL.concat());
        row.data("dug", TUNNEL[..dug.min(TUNNEL.len())].concat());
        row.list("stages", stages, |node, stage| {
            let (number, stars) = (stage.number, overview.stars_of(stage.number));
            node.data("id", number);
            node.data("picture", picture(stage));
            node.data("stars", "★".repeat(stars.into()));
            node.text(
                "label",
                Text::dotted([say::stage(number), honours::terms(stage), say::stars(stars)]),
            );
            node.flag("locked", !is_open(number, overview));
            node.flag("current", number == self.stage(overview).number);
        });
    }
}

impl Screen for DescentScreen {
    fn name(&self) -> &'static str {
        "descent"
    }

    fn show(&self, page: &mut Page, context: &Context) {
        let overview = &context.storage.overview;
        let strata = Stratum::ALL.into_iter().zip(STAGES.chunks(Stratum::STAGES.into()));
        page.list("strata", strata, |row, (stratum, stages)| {
            self.show_stratum(row, stratum, stages, context)
        });
        page.data("all-stars", format!("★ {}/{}", overview.all_stars(), 3 * STAGES.len()));

        let stage = self.stage(overview);
        page.data("picture", picture(stage));
        page.text(
            "title",
            Text::dotted([say::stage(stage.number), name(Stratum::of_stage(stage.number))]),
        );
        page.text("goal", honours::terms(stage));
        page.text("tip", honours::tip(stage.goal));
        page.text(
            "locked",
            (!is_open(stage.number, overview)).then(|| say::stage_locked(stage.number - 1)),
        );
        honours::show_stage_marks(page, stage, overview.stars_of(stage.number));
    }

    fn command(&mut self, words: &str, context: &mut Context) -> Option<Next> {
        let overview = &context.storage.overview;
        match words.parse().ok()? {
            Command::Pick(number) if number != self.stage(overview).number => {
                self.picked = Stage::numbered(number)
            }
            // A second press on a stage starts it, and so does Enter as the screen opens.
            Command::Pick(_) | Command::Descend => {
                let stage = Some(self.stage(overview)).filter(|it| is_open(it.number, overview))?;
                self.picked = (stage.number != overview.next_stage()).then_some(stage);
                return Some(Next::Start(Play::or_lesson(stage.setup(), context)));
            }
            Command::Scenery(index) => {
                let stratum = *Stratum::ALL.get(index).filter(|&&it| it <= context.depth())?;
                // The deepest is not pinned, so that the next one takes over when it is reached.
                let number = if stratum == context.depth() { 0 } else { index as u16 + 1 };
                context.change_settings(|settings| {
                    settings.assign(Assignment { name: "scenery", number })
                });
                context.notify(say::scenery_chosen(name(stratum)));
            }
        }
        Some(Next::Stay)
    }

    fn place(&self) -> Fields {
        place("descent").with("stage", self.picked.map(|stage| stage.number))
    }

    fn uncover(&mut self, context: &mut Context) {
        context.storage.refresh();
    }
}

/// A link opens any stage, so one may have stars before the stage above it has.
fn is_open(number: u8, overview: &Overview) -> bool {
    number == 1 || overview.stars_of(number - 1) > 0 || overview.stars_of(number) > 0
}

fn picture(stage: &Stage) -> String {
    match stage.goal {
        Goal::Rival => format!("#face-{}", stage.count),
        goal => format!("#art-{}", goal.name()),
    }
}

fn name(stratum: Stratum) -> Text {
    [say::soil, say::sandstone, say::limestone, say::granite, say::crystal, say::magma]
        [stratum as usize]()
}
