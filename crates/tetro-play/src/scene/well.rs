//! The picture of a well: a game as it stands, and its animations at one moment.

use super::DANGER;
use super::easing::{ease, scatter};
use super::motion::Kind;
use super::{
    ACCENT, Appearance, Block, Color, Figure, Glow, INK, Liveliness, Motion, Picture, Rect, Style,
    Well,
};
use std::ops::Range;
use tetro_core::{
    Ending, Game, Goal, HEIGHT, Lock, Piece, Placement, Row, Seat, Spawn, VISIBLE_HEIGHT,
};

/// The visible well with its walls, two rows of headroom, and the bands under the floor.
/// `ui/stage.css` gives its slots the same proportions.
const FRAME: Rect = Rect::new(-0.3, -0.8, 10.6, 22.8);
const SURGE: Color = 0x5c_e1_ff;
const BANDS: u32 = 5;
const SAFE_HEIGHT: f32 = 14.0;

/// The well and its stack alone.
pub fn at_rest(game: &Game, appearance: &Appearance) -> Picture {
    let lines = game.stats().lines;
    let band = |line| appearance.color(Some(Piece::ALL[line as usize * 3 % 7]));
    let well = Well {
        stack: game.stack().clone(),
        stone_rows: if matches!(game.ending(), Some(Ending::ToppedOut | Ending::Retired)) {
            HEIGHT
        } else {
            0
        },
        progress: progress(game),
        danger: ((game.position().board.height() as f32 - SAFE_HEIGHT) / 5.0).clamp(0.0, 1.0),
        incoming: game.incoming() - game.in_flight(),
        bands: (lines.saturating_sub(BANDS)..lines).rev().map(band).collect::<Vec<_>>(),
        ..Well::default()
    };
    let glows = [
        meter(-0.3, well.incoming..game.incoming(), DANGER, 0.45),
        meter(10.0, 0..game.surge(), SURGE, 1.0),
    ];
    Picture { frame: FRAME, well: Some(well), glows: glows.concat(), ..Picture::default() }
}

/// How far the game is toward its next level or its goal, from 0 to 1.
fn progress(game: &Game) -> f32 {
    let stats = game.stats();
    let (done, needed) = match game.rules().goal {
        Goal::Feat(feat, goal) => (feat.count(stats), goal),
        Goal::Lines(goal) if game.rules().is_dark => (stats.lines, goal),
        _ if game.rules().start_level.is_some() => {
            let first =
                game.rules().start_level.is_some_and(|start| game.level() == u32::from(start));
            let next = game.rules().lines_for_level(game.level() + 1);
            if first { (stats.lines, next) } else { (stats.lines + 10 - next, 10) }
        }
        Goal::Lines(goal) => (stats.lines, goal),
        Goal::Garbage(goal) => (stats.garbage_lines, goal),
        Goal::Time(limit) => (game.clock() / 1000, limit / 1000),
        _ => (0, 1),
    };
    (done as f32 / needed as f32).min(1.0)
}

/// A light for each of some rows of a wall. The left has garbage in flight, and the right a charged surge.
fn meter(x: f32, rows: Range<u32>, color: Color, alpha: f32) -> Vec<Glow> {
    let light = |row| Glow {
        rect: Rect::new(x, row as f32 + 0.05, 0.3, 0.9),
        color,
        bottom_alpha: alpha,
        top_alpha: alpha,
    };
    (rows.start..rows.end.min(VISIBLE_HEIGHT as u32)).map(light).collect()
}

/// The room that a well takes, while there is none to show. Gestures are measured by it.
pub fn no_well() -> Picture {
    Picture { frame: FRAME, ..Picture::default() }
}

/// As [`at_rest`], but a stack that has topped out keeps its colours.
pub fn last_look(game: &Game, appearance: &Appearance) -> Picture {
    let mut picture = at_rest(game, appearance);
    if let Some(well) = &mut picture.well {
        (well.stone_rows, well.danger) = (0, 0.0);
    }
    picture
}

pub fn well(
    game: &Game,
    seat: Seat,
    motion: &Motion,
    now: u64,
    appearance: &Appearance,
) -> Picture {
    moving(game, seat, true, motion, now, appearance)
}

/// The player's, without the falling piece.
pub fn well_alone(game: &Game, motion: &Motion, now: u64, appearance: &Appearance) -> Picture {
    moving(game, Seat::PLAYER, false, motion, now, appearance)
}

fn moving(
    game: &Game,
    seat: Seat,
    has_piece: bool,
    motion: &Motion,
    now: u64,
    appearance: &Appearance,
) -> Picture {
    let mut picture = at_rest(game, appearance);
    let Picture { well: Some(well), figures, glows, blocks, .. } = &mut picture else {
        return picture;
    };
    let mut canvas = Canvas { well, figures, glows, blocks, appearance };
    if has_piece {
        canvas.falling_piece(game, seat);
    }
    for (y, row) in game.stack().rows().iter().enumerate() {
        if row.iter().all(Option::is_some) {
            canvas.glow(Rect::new(0.0, y as f32, 10.0, 1.0), INK, 0.7, 0.7);
        }
    }
    for (kind, t) in motion.running(seat, now) {
        canvas.animate(kind, t);
    }
    picture
}

/// Takes away any loose block that would cover the falling piece, or the place where it lands.
pub fn keep_clear(picture: &mut Picture) {
    let cells: Vec<_> =
        picture.figures.iter().flat_map(|figure| figure.placement.cells()).collect();
    picture.blocks.retain(|block| {
        let is_near =
            |cell: i8, at: f32| (f32::from(cell) + 0.5 - at).abs() < 0.5 + block.size / 2.0;
        !cells.iter().any(|&(x, y)| is_near(x, block.x) && is_near(y, block.y))
    });
}

struct Canvas<'a> {
    well: &'a mut Well,
    figures: &'a mut Vec<Figure>,
    glows: &'a mut Vec<Glow>,
    blocks: &'a mut Vec<Block>,
    appearance: &'a Appearance,
}

impl Canvas<'_> {
    fn falling_piece(&mut self, game: &Game, seat: Seat) {
        let (Some(piece), Some(ghost)) = (game.piece(), game.ghost()) else { return };
        if seat == Seat::PLAYER
            && ghost != piece
            && game.rules().set.ghost
            && self.appearance.ghost > 0.0
        {
            self.figures.push(Figure::new(ghost, Style::Ghost));
            let alpha = self.appearance.ghost * 0.07;
            self.streak(ghost, f32::from(piece.y - ghost.y), alpha, alpha * 0.4);
        }
        let delay = f32::from(game.rules().set.lock_delay_ms);
        let spent = game
            .lock_deadline()
            .map_or(0.0, |at| 1.0 - at.saturating_sub(game.clock()) as f32 / delay);
        // A piece that appears above the frame is shown a row lower, until it has fallen that far.
        let is_above =
            piece.y > Placement::spawn(piece.piece).y && game.rules().set.spawn == Spawn::High;
        let shown = game.position().shifted(piece, 0, -1).filter(|_| is_above).unwrap_or(piece);
        self.figures.push(Figure::new(shown, Style::Filled(spent)));
    }

    fn animate(&mut self, kind: &Kind, t: f32) {
        let left = 1.0 - t;
        match *kind {
            Kind::Entrance => self.well.entrance = 1.0 - ease(t),
            Kind::Trail(Lock { placement, dropped, .. }) => {
                let rows = f32::from(dropped.unwrap_or(0));
                self.streak(placement, rows * left + 1.0, 0.45 * left, 0.0);
                self.well.jolt = 0.9 * t * left * left * (0.4 + rows / 30.0);
            }
            Kind::Flash(lock) => {
                for (x, y) in lock.placement.cells() {
                    let cell = Rect::new(f32::from(x) + 0.04, f32::from(y) + 0.04, 0.92, 0.92);
                    self.glow(cell, INK, 0.5 * left, 0.5 * left);
                }
            }
            Kind::Burst(moment, lock) => {
                self.glows.push(moment.glow(lock, t));
                moment.sparks(lock, t).for_each(|spark| self.throw(spark));
                self.well.jolt =
                    self.well.jolt.max(0.5 * (1.0 - t * 3.0).max(0.0) * (t * 12.0).min(1.0));
            }
            Kind::Surge(run) => self.surge(run, t),
            Kind::Crumble(y, row) => self.crumble(y, &row, t),
            Kind::Collapse(removed) => {
                let kept = (0..HEIGHT).filter(|y| removed >> y & 1 == 0);
                self.well.lifts = kept
                    .enumerate()
                    .map(|(to, from)| (from - to) as f32 * (1.0 - t * t))
                    .collect::<Vec<_>>();
            }
            Kind::Rise(rows) => self.well.lifts = [rows as f32 * (ease(t) - 1.0); HEIGHT].into(),
            Kind::Stone => self.well.stone_rows = (t * 23.0) as usize,
            Kind::Banner { .. } => {}
        }
    }

    /// Light in each of a piece's columns, from its top cell up.
    fn streak(&mut self, placement: Placement, rows: f32, bottom_alpha: f32, top_alpha: f32) {
        let (cells, color) = (placement.cells(), self.appearance.color(Some(placement.piece)));
        for &(x, y) in cells.iter().filter(|&&(x, y)| !cells.contains(&(x, y + 1))) {
            let depth = cells.iter().filter(|cell| cell.0 == x).count() as f32;
            let rect = Rect::new(x.into(), f32::from(y) + 1.0, 1.0, (rows - depth).max(0.0));
            self.glow(rect, color, bottom_alpha, top_alpha);
        }
    }

    /// Each cell breaks in two, and the break runs outward from the middle.
    fn crumble(&mut self, y: u8, row: &Row, t: f32) {
        let fade = 0.3 * (1.0 - ease(t));
        self.glow(Rect::new(0.0, y.into(), 10.0, 1.0), INK, fade, fade);
        if self.appearance.liveliness < Liveliness::Full {
            return;
        }
        for shard in 0..20 {
            let x = shard as f32 / 2.0 + 0.25;
            let t = ((t - (x - 5.0).abs() * 0.03) / 0.85).max(0.0);
            let [dx, dy, dz] = scatter(shard + usize::from(y) * 20);
            self.throw(Block {
                x: x + dx * t,
                y: f32::from(y) + 0.5 + dy * 0.25 + (2.5 + dy * 1.5 - 4.5 * t) * t,
                z: (1.5 + dz) * t * 2.0,
                size: 0.5 * (1.0 - t),
                tilt: dx * t * 5.0,
                color: self.appearance.color(row[shard / 2].and_then(|tile| tile.piece)),
            });
        }
    }

    fn surge(&mut self, run: u8, t: f32) {
        let reach = (5.0 + 2.5 * f32::from(run)).min(20.0) * ease(t * 2.0);
        for (x, width, alpha) in
            [(-0.2, 0.2, 1.0), (10.0, 0.2, 1.0), (0.0, 0.3, 0.3), (9.7, 0.3, 0.3)]
        {
            let alpha = alpha * (1.0 - t * t);
            self.glow(Rect::new(x, 0.0, width, reach), ACCENT, alpha * 0.3, alpha);
        }
    }

    /// Debris bounces off the walls and the floor, so that none is cut off.
    fn throw(&mut self, block: Block) {
        let (edge, far) = (block.size / 2.0, 10.0 - block.size / 2.0);
        let x = far - (far - edge - (block.x - edge).abs()).abs();
        let y = (edge + (block.y - edge).abs()).min(21.5);
        self.blocks.push(Block { x, y, ..block });
    }

    fn glow(&mut self, rect: Rect, color: Color, bottom_alpha: f32, top_alpha: f32) {
        self.glows.push(Glow { rect, color, bottom_alpha, top_alpha });
    }
}
