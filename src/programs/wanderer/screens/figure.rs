//! How a cell of the board looks, large and small.

use crate::pc::{Pc, Style};
use crate::programs::wanderer::rules::Tile;
use crate::video::Color::{
    Black, Blue, Brown, Cyan, Green, LightBlue, LightCyan, LightGray, LightGreen, LightMagenta,
    LightRed, Magenta, Red, White, Yellow,
};
use crate::video::{Attribute, Color, Position, Size};

/// The size of a large figure.
pub const LARGE: Size = Size::new(3, 2);

/// What is drawn for a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Figure {
    Tile(Tile),
    OpenExit,
    DeadPlayer,
    Blast,
    TrippedMine,
}

impl Figure {
    /// `tile` as a peek at the map shows it, which is without monsters.
    pub fn peeked(tile: Tile) -> Self {
        Self::Tile(if matches!(tile, Tile::MONSTER | Tile::BABY) { Tile::EMPTY } else { tile })
    }

    pub fn draw_large(self, pc: &Pc, corner: Position) {
        let (rows, style) = (picture(self.character()), self.style());
        let rows = if self == Self::TrippedMine { picture('%') } else { rows };
        for (row, text) in rows.into_iter().enumerate() {
            pc.write(corner.down(row), text, style);
        }
    }

    pub fn draw_small(self, pc: &Pc, position: Position) {
        pc.put(position, self.character(), self.style());
    }

    fn character(self) -> char {
        match self {
            Self::Tile(tile) => tile.character(),
            Self::OpenExit => 'X',
            Self::DeadPlayer | Self::TrippedMine => '@',
            Self::Blast => '%',
        }
    }

    fn style(self) -> Style {
        let scenery = |ink, paper| Style::new(ink, paper).in_monochrome(Attribute::NORMAL);
        let piece = |ink: Color| Style::new(ink, Black).in_monochrome(Attribute::BOLD);
        let marked = |ink, paper| Style::new(ink, paper).in_monochrome(Attribute::REVERSE);
        let tile = match self {
            Self::Tile(tile) => tile,
            Self::OpenExit => return marked(White, Green),
            Self::DeadPlayer | Self::Blast | Self::TrippedMine => return marked(Yellow, Red),
        };
        match tile {
            Tile::EMPTY | Tile::PADDING => Style::NORMAL,
            Tile::HARD_ROCK => scenery(LightBlue, Blue),
            Tile::DIRT => scenery(Black, Brown),
            Tile::RISING_SLOPE | Tile::FALLING_SLOPE => piece(LightBlue),
            Tile::BOULDER => piece(LightGray),
            Tile::DIAMOND => piece(LightCyan),
            Tile::LEFT_ARROW | Tile::RIGHT_ARROW => piece(Yellow),
            Tile::BALLOON | Tile::BABY => piece(LightMagenta),
            Tile::THINGY => piece(Brown),
            Tile::CAPSULE => piece(White),
            Tile::BOMB | Tile::LANDMINE | Tile::MONSTER => piece(LightRed),
            Tile::CAGE => piece(Cyan),
            Tile::EXIT => piece(Green),
            Tile::PLAYER => marked(LightGreen, Black),
            // In the original a lower-case t passes for a teleport, and screens may count on it.
            _ if matches!(tile.byte(), b'T' | b't' | b'A') => Style::new(White, Magenta),
            _ => scenery(Cyan, Blue),
        }
    }
}

/// The original's tile for a character of the board.
fn picture(character: char) -> [&'static str; LARGE.height] {
    match character {
        ' ' | '-' | 'A' => ["   ", "   "],
        '#' => ["###", "###"],
        '=' => ["=-=", "-=-"],
        '_' => ["_|_", "_|_"],
        ':' => [". .", " . "],
        '*' => [r"/$\", r"\$/"],
        'C' => ["   ", "<O>"],
        'O' => [r"/^\", r"\_/"],
        '<' => ["<--", "<--"],
        '>' => ["-->", "-->"],
        '^' => [r"/~\", r"\_X"],
        '/' => [" _/", "/  "],
        '\\' => [r"\_ ", r"  \"],
        '~' => [r"\|/", r"/|\"],
        'B' => [r"/\*", r"\/ "],
        '!' => [" I ", " o "],
        'T' | 't' => ["(*)", "(*)"],
        'X' => ["Way", "Out"],
        '@' => [" o ", "<|>"],
        'M' => ["}o{", r"/^\"],
        'S' => ["-o-", r"/*\"],
        '+' => ["TTT", "III"],
        '%' => [r"Ba\", r"\ng"],
        _ => ["OoO", "oOo"],
    }
}
