//! A screen on show: the board in one of its views, the readings and the title.

use super::canvas::Canvas;
use super::chrome::{ACCENT, Footer, TEXT, clear_page};
use super::figure::Figure;
use super::panel::Readings;
use super::scene::Scene;
use crate::pc::{Pc, Result};
use crate::programs::wanderer::files::collection::Puzzle;
use crate::programs::wanderer::files::progress::{Preferences, View};
use crate::programs::wanderer::rules::Game;
use crate::video::{Area, Position, at};

pub const TITLE: Position = at(19, 0);
pub const UNNAMED: &str = "Unnamed screen.";
const ABOVE_TITLE: Area = Area::new(0..19, 0..80);
/// What the original's two views may cover.
const BOARD: Area = Area::new(0..19, 0..42);
const PEEK_PROMPT: Position = at(18, 0);

/// One screen on show.
pub struct Stage<'a> {
    pub pc: &'a Pc,
    pub footer: Footer,
    preferences: Preferences,
    number: u32,
    /// The points from earlier screens.
    carried: u64,
    canvas: Canvas,
    readings: Option<Readings>,
}

impl<'a> Stage<'a> {
    /// Clears the page and draws all that stays the same in play.
    pub fn new(pc: &'a Pc, puzzle: &Puzzle, carried: u64, preferences: Preferences) -> Self {
        clear_page(pc);
        pc.write(TITLE, title(puzzle), ACCENT);
        let (canvas, footer) = (new_canvas(pc, preferences.view), Footer::default());
        Self { pc, footer, preferences, number: puzzle.number, carried, canvas, readings: None }
    }

    pub fn preferences(&self) -> Preferences {
        self.preferences
    }

    pub fn set_silent(&mut self, silent: bool) {
        self.preferences.silent = silent;
    }

    pub fn change_view(&mut self, change: fn(View) -> View) {
        self.preferences.view = change(self.preferences.view);
        self.pc.clear(ABOVE_TITLE, TEXT);
        (self.canvas, self.readings) = (new_canvas(self.pc, self.preferences.view), None);
    }

    /// Shows `scene`, and returns whether anything in view has changed.
    pub fn draw_scene(&mut self, scene: &Scene) -> bool {
        match self.preferences.view {
            View::Zoomed => self.canvas.paint(self.pc, |cell| scene.zoomed(cell)),
            View::Wide | View::Map => self.canvas.paint(self.pc, |cell| scene.figure(cell)),
        }
    }

    /// From the zoomed view, shows the map without its monsters until a key is pressed.
    pub async fn peek(&mut self, scene: &Scene) -> Result<()> {
        if self.preferences.view == View::Zoomed {
            new_canvas(self.pc, View::Map).paint(self.pc, |cell| match scene.figure(cell) {
                Figure::Tile(tile) => Figure::peeked(tile),
                figure => figure,
            });
            self.pc.write(PEEK_PROMPT, "Press any key to return to the game.", TEXT);
            self.pc.key().await?;
            self.canvas = new_canvas(self.pc, View::Zoomed);
        }
        Ok(())
    }

    pub fn draw_readings(&mut self, game: &Game) {
        let readings = Readings {
            screen: self.number,
            score: self.carried + u64::from(game.score()),
            found: game.diamonds_found(),
            total: game.diamonds_total(),
            moves_left: game.moves_left(),
            has_monster: game.has_monster(),
            silent: self.preferences.silent,
        };
        match self.readings.replace(readings) {
            shown if shown == Some(readings) => {}
            _ if self.preferences.view == View::Wide => readings.draw_row(self.pc),
            shown => readings.draw_panel(self.pc, shown),
        }
    }
}

pub fn title(puzzle: &Puzzle) -> &str {
    puzzle.name.as_deref().unwrap_or(UNNAMED)
}

fn new_canvas(pc: &Pc, view: View) -> Canvas {
    pc.clear(BOARD, TEXT);
    // The wide view leaves the top row for the readings.
    Canvas::new(pc, at(usize::from(view == View::Wide), 0), view)
}
