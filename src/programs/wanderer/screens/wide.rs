//! The figures of the wide view: two characters each, chosen to differ in shape as well as colour.

use super::figure::Figure;
use crate::pc::{Pc, Style};
use crate::programs::wanderer::rules::Tile;
use crate::video::Color::{
    Black, Blue, Brown, Cyan, Green, LightBlue, LightCyan, LightGray, LightGreen, LightMagenta,
    LightRed, Magenta, Red, White, Yellow,
};
use crate::video::{Attribute, Color, Position};

/// The colour of the hard rock above and below the board.
pub const ROCK: Style = scenery(Blue, Black);

const fn scenery(ink: Color, paper: Color) -> Style {
    Style::new(ink, paper).in_monochrome(Attribute::NORMAL)
}

const fn piece(ink: Color) -> Style {
    Style::new(ink, Black).in_monochrome(Attribute::BOLD)
}

const fn marked(ink: Color, paper: Color) -> Style {
    Style::new(ink, paper).in_monochrome(Attribute::REVERSE)
}

pub fn draw(pc: &Pc, position: Position, figure: Figure) {
    let ([left, right], style) = look(figure);
    pc.put(position, left, style);
    pc.put(position.right(1), right, style);
}

fn look(figure: Figure) -> ([char; 2], Style) {
    let tile = match figure {
        Figure::Tile(tile) => tile,
        Figure::OpenExit => return (['╔', '╗'], marked(White, Green)),
        Figure::DeadPlayer => return (['☺', '_'], marked(Yellow, Red)),
        Figure::Blast | Figure::TrippedMine => return (['☼', '☼'], marked(Yellow, Red)),
    };
    match tile {
        _ if tile.starts_empty() => ([' ', ' '], Style::NORMAL),
        Tile::HARD_ROCK => (['▓', '▓'], scenery(Blue, Blue)),
        Tile::SOFT_ROCK => (['╧', '╤'], scenery(LightBlue, Blue)),
        Tile::BRICK => (['╦', '╩'], scenery(Cyan, Blue)),
        Tile::DIRT => (['░', '░'], scenery(Black, Brown)),
        Tile::RISING_SLOPE => (['▄', '▀'], piece(LightBlue)),
        Tile::FALLING_SLOPE => (['▀', '▄'], piece(LightBlue)),
        Tile::DIAMOND => (['◄', '►'], piece(LightCyan)),
        Tile::CAPSULE => (['Θ', '+'], piece(White)),
        Tile::BOULDER => (['(', ')'], piece(LightGray)),
        Tile::LEFT_ARROW => (['<', '─'], piece(Yellow)),
        Tile::RIGHT_ARROW => (['─', '>'], piece(Yellow)),
        Tile::BALLOON => (['q', 'p'], piece(LightMagenta)),
        Tile::THINGY => (['▐', '▌'], piece(Brown)),
        Tile::BOMB => (['ó', '*'], piece(LightRed)),
        Tile::LANDMINE => (['!', '!'], piece(LightRed)),
        Tile::TELEPORT => (['§', '§'], Style::new(White, Magenta).in_monochrome(Attribute::BOLD)),
        Tile::EXIT => (['╔', '╗'], piece(LightGreen)),
        Tile::PLAYER => (['☻', '/'], marked(Yellow, Green)),
        Tile::MONSTER => (['ò', 'ó'], marked(White, Red)),
        Tile::BABY => (['ö', 'ö'], piece(LightRed)),
        Tile::CAGE => (['╫', '╫'], piece(Cyan)),
        _ => ([tile.character(), ' '], scenery(Cyan, Blue)),
    }
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::{Figure, Tile, look};

    #[test]
    fn no_two_pieces_rely_on_colour_to_differ() {
        let pieces = " #=_:*CO<>^/\\~B!TX@MS+a";
        let shapes = pieces.chars().map(|piece| look(Figure::Tile(Tile::new(piece).unwrap())).0);
        assert_eq!(shapes.collect::<HashSet<_>>().len(), pieces.len());
    }
}
