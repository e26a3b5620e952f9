//! The editor's list of pieces.

use crate::pc::Pc;
use crate::programs::wanderer::screens::chrome::{PAGE_THEME, TEXT};
use crate::programs::wanderer::screens::figure::Figure;
use crate::programs::wanderer::screens::pieces::{PIECES, Piece};
use crate::ui::fit;
use crate::video::{Area, Position, Size, at};

const ROWS: usize = PIECES.len() / 2;
const ENTRY: Size = Size::new(18, 1);
const CORNER: Position = at(1, 44);
const CARD: Area = Area::new(14..18, 44..80);

fn entry(index: usize) -> Area {
    Area::sized(CORNER.down(index % ROWS).right(index / ROWS * ENTRY.width), ENTRY)
}

/// Draws the list, and the card of the `chosen` piece.
pub fn draw(pc: &Pc, chosen: usize) {
    for (index, piece) in PIECES.iter().enumerate() {
        let (corner, style) =
            (entry(index).corner(), if index == chosen { PAGE_THEME.selected } else { TEXT });
        Figure::Tile(piece.tile()).draw_small(pc, corner);
        pc.write(corner.right(2), &fit(&format!(" {}", piece.name), ENTRY.width - 3), style);
    }
    PIECES[chosen].draw_card(pc, CARD);
}

pub fn piece_at(position: Position) -> Option<&'static Piece> {
    (0..PIECES.len()).find(|&index| entry(index).contains(position)).map(|index| &PIECES[index])
}
