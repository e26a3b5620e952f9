//! The original's display: the board, the panel beside it and the title.

use super::canvas::Canvas;
use super::chrome::{ACCENT, BAD, Footer, GOOD, LABEL, TEXT, VALUE, clear_page};
use super::figure::{Figure, LARGE};
use super::scene::Scene;
use crate::pc::{Pc, Result};
use crate::programs::wanderer::files::collection::Puzzle;
use crate::programs::wanderer::files::progress::Preferences;
use crate::programs::wanderer::rules::{Game, Tile};
use crate::ui::fit;
use crate::video::{Area, Position, at};

pub const TITLE: Position = at(19, 0);
const BOARD: Area = Area::new(0..19, 0..42);
const PEEK_PROMPT: Position = at(18, 0);
const PANEL: Area = Area::new(0..19, 48..80);
const SCORE: Position = at(3, 48);
const FOUND: Position = at(3, 57);
const TOTAL: Position = at(3, 65);
const SCREEN_NUMBER: Position = at(6, 48);
const MONSTER: Area = Area::new(12..14, 51..80);
const MOVES: Position = at(15, 48);
const SOUND: Position = at(17, 56);
const LABELS: [(Position, &str); 4] =
    [(at(0, 48), "Score"), (at(0, 59), "Diamonds"), (at(1, 56), "Found"), (at(1, 64), "Total")];

/// With this few moves left, the count turns red.
const FEW_MOVES: u64 = 20;

/// What the panel says.
#[derive(Clone, Copy, PartialEq, Eq)]
struct Readings {
    score: u64,
    found: usize,
    has_monster: bool,
    silent: bool,
}

/// One screen on show.
pub struct Stage<'a> {
    pub pc: &'a Pc,
    pub footer: Footer,
    preferences: Preferences,
    /// The points from earlier screens.
    carried: u64,
    canvas: Canvas,
    readings: Option<Readings>,
}

impl<'a> Stage<'a> {
    /// Clears the page and draws all that stays the same in play.
    pub fn new(pc: &'a Pc, puzzle: &Puzzle, carried: u64, preferences: Preferences) -> Self {
        clear_page(pc);
        for (position, label) in LABELS {
            pc.write(position, label, LABEL);
        }
        pc.write(TOTAL, &puzzle.start.diamonds_total().to_string(), VALUE);
        let after = pc.write(SCREEN_NUMBER, "Current screen ", LABEL);
        pc.write(after, &puzzle.number.to_string(), VALUE);
        pc.write(TITLE, title(puzzle), ACCENT);
        let canvas = new_canvas(pc, !preferences.full_map);
        Self { pc, footer: Footer::default(), preferences, carried, canvas, readings: None }
    }

    pub fn preferences(&self) -> Preferences {
        self.preferences
    }

    pub fn set_silent(&mut self, silent: bool) {
        self.preferences.silent = silent;
    }

    pub fn switch_view(&mut self) {
        self.preferences.full_map ^= true;
        self.canvas = new_canvas(self.pc, !self.preferences.full_map);
    }

    /// Shows `scene`, and returns whether anything in view has changed.
    pub fn draw_scene(&mut self, scene: &Scene) -> bool {
        match self.preferences.full_map {
            true => self.canvas.paint(self.pc, |cell| scene.figure(cell)),
            false => self.canvas.paint(self.pc, |cell| scene.zoomed(cell)),
        }
    }

    /// From the zoomed view, shows the map without its monsters until a key is pressed.
    pub async fn peek(&mut self, scene: &Scene) -> Result<()> {
        if !self.preferences.full_map {
            new_canvas(self.pc, false).paint(self.pc, |cell| match scene.figure(cell) {
                Figure::Tile(tile) => Figure::peeked(tile),
                figure => figure,
            });
            self.pc.write(PEEK_PROMPT, "Press any key to return to the game.", TEXT);
            self.pc.key().await?;
            self.canvas = new_canvas(self.pc, true);
        }
        Ok(())
    }

    pub fn draw_panel(&mut self, game: &Game) {
        let pc = self.pc;
        match game.moves_left() {
            Some(left) => {
                let after = pc.write(MOVES, "Moves remaining = ", LABEL);
                let text = fit(&left.to_string(), PANEL.right - after.column);
                pc.write(after, &text, if left <= FEW_MOVES { BAD } else { VALUE })
            }
            None => pc.write(MOVES, "     Unlimited moves", LABEL),
        };
        let readings = Readings {
            score: self.carried + u64::from(game.score()),
            found: game.diamonds_found(),
            has_monster: game.has_monster(),
            silent: self.preferences.silent,
        };
        if self.readings.replace(readings) != Some(readings) {
            readings.draw(pc, game.diamonds_total());
        }
    }
}

impl Readings {
    fn draw(self, pc: &Pc, total: usize) {
        pc.write(SCORE, &fit(&self.score.to_string(), FOUND.column - SCORE.column), VALUE);
        let found = fit(&self.found.to_string(), TOTAL.column - FOUND.column);
        pc.write(FOUND, &found, if self.found == total { GOOD } else { VALUE });
        pc.write(SOUND, if self.silent { "Sound OFF" } else { "Sound ON " }, LABEL);
        pc.clear(MONSTER, TEXT);
        if self.has_monster {
            Figure::Tile(Tile::MONSTER).draw_large(pc, MONSTER.corner());
            let words = MONSTER.corner().right(LARGE.width + 2);
            pc.write(words, "Monster on the", BAD);
            pc.write(words.down(1), "loose!", BAD);
        }
    }
}

pub const UNNAMED: &str = "Unnamed screen.";

pub fn title(puzzle: &Puzzle) -> &str {
    puzzle.name.as_deref().unwrap_or(UNNAMED)
}

fn new_canvas(pc: &Pc, zoomed: bool) -> Canvas {
    pc.clear(BOARD, TEXT);
    Canvas::new(pc, BOARD.corner(), zoomed)
}
