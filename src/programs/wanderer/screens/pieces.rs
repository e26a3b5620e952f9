//! The pieces, as the help pages and the editor's palette describe them.

use super::chrome::{ACCENT, TEXT};
use super::figure::{Figure, LARGE};
use super::wide;
use crate::pc::Pc;
use crate::programs::wanderer::rules::Tile;
use crate::ui::wrap;
use crate::video::Area;

pub struct Piece {
    symbol: char,
    pub name: &'static str,
    about: &'static str,
}

const fn piece(symbol: char, name: &'static str, about: &'static str) -> Piece {
    Piece { symbol, name, about }
}

/// In three groups of eight, one for each help page. The last stands for all other characters.
#[rustfmt::skip]
pub const PIECES: [Piece; 24] = [
    piece('@', "You", "You dig, push and collect. Nothing moves until you pass close to it."),
    piece('*', "Diamond", "10 points. You need them all. Diamonds never fall."),
    piece('X', "Way out", "Opens when you have every diamond. 250 points."),
    piece(':', "Dirt", "1 point to dig. It holds back boulders, arrows and balloons."),
    piece('#', "Hard rock", "The only thing that survives a blast."),
    piece('=', "Soft rock", "Solid, until a bomb goes off beside it."),
    piece('_', "Brick", "Soft rock in another pattern."),
    piece(' ', "Space", "Room to walk, fall and fly."),
    piece('O', "Boulder", "Falls, and rolls off other boulders. Push it sideways. It kills only when moving."),
    piece('^', "Balloon", "Rises, and hurts nobody. Push it sideways. Arrows pop it."),
    piece('<', "Left arrow", "Flies left, and slips round boulders. Push it up or down. It kills only when moving."),
    piece('>', "Right arrow", "The same, flying right."),
    piece('/', "Rising slope", "Turns boulders, arrows and balloons aside."),
    piece('\\', "Falling slope", "The same, the other way."),
    piece('~', "Thingy", "A crate. Push it any way. Boulders, arrows and balloons shove it along."),
    piece('B', "Bomb", "Blows up the cells around it when a moving boulder or arrow strikes it."),
    piece('M', "Big monster", "Chases you. Drop a boulder on it or shoot it for 100 points."),
    piece('!', "Landmine", "Kills you if you step on it. To all else it is rock."),
    piece('S', "Baby monster", "Follows the wall on its left, even through dirt. Its touch is deadly."),
    piece('+', "Cage", "Catches one baby, for 20 points, and becomes a diamond."),
    piece('T', "Teleport", "Takes you to the arrival point, once. 20 points."),
    piece('A', "Arrival point", "Where every teleport leads. It cannot be seen in play."),
    piece('C', "Time capsule", "250 more moves, and 5 points."),
    piece('a', "Lettering", "Any other character is soft rock, and shows as itself on the map."),
];

impl Piece {
    /// The place in [`PIECES`] of the piece that `tile` is.
    pub fn index_of(tile: Tile) -> usize {
        let tile = if tile == Tile::PADDING { Tile::EMPTY } else { tile };
        PIECES.iter().position(|piece| piece.tile() == tile).unwrap_or(PIECES.len() - 1)
    }

    pub fn tile(&self) -> Tile {
        Tile::new(self.symbol).unwrap_or(Tile::EMPTY)
    }

    /// Draws the piece as each view has it, with what there is to know of it.
    pub fn draw_card(&self, pc: &Pc, area: Area) {
        let (figure, words) = (Figure::Tile(self.tile()), area.corner().right(LARGE.width + 2));
        pc.clear(area, TEXT);
        figure.draw_large(pc, area.corner());
        let after = pc.write(words, self.name, ACCENT).right(2);
        wide::draw(pc, after, figure);
        figure.draw_small(pc, after.right(4));
        for (row, line) in wrap(self.about, area.right - words.column).iter().enumerate() {
            pc.write(words.down(row + 1), line, TEXT);
        }
    }
}
