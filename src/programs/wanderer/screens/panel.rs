//! The score and the other readings: the original's panel, or one row above the wide view.

use super::chrome::{BAD, GOOD, LABEL, TEXT, VALUE};
use super::figure::{Figure, LARGE};
use crate::pc::{Pc, Style};
use crate::programs::wanderer::rules::Tile;
use crate::ui::fit;
use crate::video::{Area, Position, at};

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
pub struct Readings {
    pub screen: u32,
    pub score: u64,
    pub found: usize,
    pub total: usize,
    pub moves_left: Option<u64>,
    pub has_monster: bool,
    pub silent: bool,
}

impl Readings {
    /// Draws the original's panel, where `shown` has been drawn before.
    pub fn draw_panel(self, pc: &Pc, shown: Option<Self>) {
        match self.moves_left {
            Some(left) => {
                let after = pc.write(MOVES, "Moves remaining = ", LABEL);
                let text = fit(&left.to_string(), PANEL.right - after.column);
                pc.write(after, &text, moves_style(left))
            }
            None => pc.write(MOVES, "     Unlimited moves", LABEL),
        };
        if shown.is_some_and(|shown| Self { moves_left: self.moves_left, ..shown } == self) {
            return;
        }
        for (position, label) in LABELS {
            pc.write(position, label, LABEL);
        }
        pc.write(SCORE, &fit(&self.score.to_string(), FOUND.column - SCORE.column), VALUE);
        let found = fit(&self.found.to_string(), TOTAL.column - FOUND.column);
        pc.write(FOUND, &found, self.found_style());
        pc.write(TOTAL, &self.total.to_string(), VALUE);
        let after = pc.write(SCREEN_NUMBER, "Current screen ", LABEL);
        pc.write(after, &self.screen.to_string(), VALUE);
        pc.write(SOUND, self.sound(), LABEL);
        pc.clear(MONSTER, TEXT);
        if self.has_monster {
            Figure::Tile(Tile::MONSTER).draw_large(pc, MONSTER.corner());
            let words = MONSTER.corner().right(LARGE.width + 2);
            pc.write(words, "Monster on the", BAD);
            pc.write(words.down(1), "loose!", BAD);
        }
    }

    /// Draws the top row.
    pub fn draw_row(self, pc: &Pc) {
        let moves = self.moves_left.map_or(("unlimited".into(), VALUE), |left| {
            (format!("{left} left"), moves_style(left))
        });
        let fields = [
            (1, "Screen ", (self.screen.to_string(), VALUE)),
            (14, "Score ", (self.score.to_string(), VALUE)),
            (29, "Diamonds ", (format!("{} of {}", self.found, self.total), self.found_style())),
            (50, "Moves ", moves),
        ];
        let (mut end, sound) = (at(0, 0), at(0, 70));
        pc.clear(Area::row(0), TEXT);
        for (column, label, (value, style)) in fields {
            let after = pc.write(at(0, column.max(end.column + 1)), label, LABEL);
            end = pc.write(after, &value, style);
        }
        if end.column < sound.column {
            pc.write(sound, self.sound(), LABEL);
        }
    }

    fn found_style(self) -> Style {
        if self.found == self.total { GOOD } else { VALUE }
    }

    fn sound(self) -> &'static str {
        if self.silent { "Sound OFF" } else { "Sound ON " }
    }
}

fn moves_style(left: u64) -> Style {
    if left <= FEW_MOVES { BAD } else { VALUE }
}
