//! Reading cells back from the pixels of a screenshot.

use std::collections::{BTreeSet, HashMap};
use std::fmt;

use super::{Layout, Screenshot};
use crate::video::{
    Attribute, Border, Card, Cell, Color, Monitor, Position, Raster, Rgb, Size, char_of_glyph,
};

/// One bit for each dot of a cell. The largest, at 40 columns, has just 128.
type Dots = u128;

const LEVEL_NAMES: [&str; 4] = ["black", "dim", "normal", "bright"];
const NORMAL_LEVEL: u8 = 2;

pub(super) struct Reader<'a> {
    picture: &'a Screenshot,
    layout: Layout,
    /// Every shape that the card's fonts make.
    glyphs: HashMap<Dots, Glyph>,
    palette: Vec<Rgb>,
    colors_seen: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Glyph {
    number: u8,
    underlined: bool,
    thin: bool,
}

/// What one cell seems to be.
pub(super) struct Sighting {
    pub character: char,
    pub look: Look,
}

/// All that can be seen of a cell besides its character.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Look {
    is_color: bool,
    /// An empty cell shows none.
    foreground: Option<Shade>,
    background: Shade,
    underlined: bool,
    thin: bool,
    marks: Marks,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Shade {
    Index(u8),
    /// Not in the monitor's palette.
    Other(Rgb),
}

/// What sets a cell apart from its glyph.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Marks {
    None,
    Cursor,
    StrayDots(u32),
}

impl<'a> Reader<'a> {
    pub fn new(picture: &'a Screenshot, layout: Layout) -> Self {
        let colors = |line: &'a [Rgb]| line.chunk_by(Rgb::eq).map(|run| run[0]);
        let lines =
            (0..picture.size.height).step_by(layout.scale.height * (layout.cell.height - 1).max(1));
        let seen: BTreeSet<_> = lines.flat_map(|row| colors(picture.line(row))).collect();
        let unknown = |palette: &Vec<Rgb>| seen.iter().filter(|rgb| !palette.contains(rgb)).count();
        let palettes = Monitor::ALL.map(|monitor| monitor.palette(layout.adapter));
        let palette = palettes.into_iter().min_by_key(unknown).unwrap_or_default();
        Self { picture, layout, glyphs: glyph_table(layout), palette, colors_seen: seen.len() }
    }

    /// Whether it has no more colours than the card, as it would if dots were blended.
    pub fn is_exact(&self) -> bool {
        self.colors_seen <= Color::ALL.len()
    }

    pub fn is_blank(&self, cell: Position) -> bool {
        self.split(cell).1.is_none()
    }

    pub fn is_glyph(&self, cell: Position) -> bool {
        let (_, _, dots) = self.split(cell);
        [dots, self.inverse(dots)].iter().any(|dots| self.glyphs.contains_key(dots))
    }

    /// The likeliest glyph. A cell of one colour is a space, or a full block if that is bright.
    pub fn read(&self, cell: Position) -> Sighting {
        let (first, other, dots) = self.split(cell);
        let (first, other) = (self.shade(first), other.map(|rgb| self.shade(rgb)));
        let mut readings = vec![(dots, other, first)];
        readings.extend(other.map(|other| (self.inverse(dots), Some(first), other)));
        // Some glyphs are each other's inverse; then the darker colour is the background.
        readings.sort_by_key(|&(_, _, background)| background.index());
        readings.sort_by_key(|(dots, ..)| !self.glyphs.contains_key(dots));
        if self.glyphs.contains_key(&readings[0].0) {
            readings.truncate(1);
        }
        let fits = readings.iter().map(|&(dots, fore, back)| (self.nearest(dots), fore, back));
        let best = fits.min_by_key(|&((marks, _), ..)| marks);
        let ((marks, glyph), foreground, background) = best.expect("there is always a reading");
        let Glyph { number, underlined, thin } = glyph;
        let is_color = self.layout.adapter.is_color();
        let look = Look { is_color, foreground, background, underlined, thin, marks };
        Sighting { character: if look.is_solid() { '█' } else { char_of_glyph(number) }, look }
    }

    /// The colour of the cell's first dot, another colour if it has one, and where it differs.
    fn split(&self, cell: Position) -> (Rgb, Option<Rgb>, Dots) {
        let colors = || self.layout.dots_of(cell).map(|pixel| self.picture.pixel(pixel));
        let first = colors().next().unwrap_or_default();
        let dots = dots_where(colors().map(|color| color != first));
        (first, colors().nth(dots.trailing_zeros() as usize), dots)
    }

    fn inverse(&self, dots: Dots) -> Dots {
        dots ^ lowest(self.layout.glyph().area())
    }

    fn nearest(&self, dots: Dots) -> (Marks, Glyph) {
        if let Some(&glyph) = self.glyphs.get(&dots) {
            return (Marks::None, glyph);
        }
        let Size { width, height } = self.layout.glyph();
        let lines = (0..height).map(|line| lowest(width) << (line * width));
        let cursor: Dots = lines.filter(|line| dots & line == *line).sum();
        let fits = self.glyphs.iter().map(|(&shape, &glyph)| match shape | cursor == dots {
            true => (Marks::Cursor, shape.count_ones(), glyph),
            false => (Marks::StrayDots((shape ^ dots).count_ones()), 0, glyph),
        });
        let best = fits.min_by_key(|&(marks, lit, glyph)| (marks, glyph.thin, lit, glyph.number));
        best.map(|(marks, _, glyph)| (marks, glyph)).expect("a font has glyphs")
    }

    fn shade(&self, color: Rgb) -> Shade {
        let index = self.palette.iter().position(|&known| known == color);
        index.map_or(Shade::Other(color), |index| Shade::Index(index as u8))
    }
}

/// Draws every glyph as the card does. Of those that look alike, the first listed is kept.
fn glyph_table(layout: Layout) -> HashMap<Dots, Glyph> {
    let numbers: Vec<u8> = (b' '..=u8::MAX).chain(1..b' ').collect();
    let mut card = Card::new(layout.adapter);
    card.reset(layout.mode);
    let (mut table, is_color) = (HashMap::default(), layout.adapter.is_color());
    for (underlined, thin) in [(false, false), (!is_color, is_color)] {
        card.set_thin_font(thin);
        let attribute = if underlined { Attribute::UNDERLINE } else { Attribute::NORMAL };
        let cells: Vec<_> = numbers.iter().map(|&glyph| Cell { glyph, attribute }).collect();
        let mut raster = Raster::indexed(Border::Cropped);
        raster.draw(&card.frame(0).with_cells(&cells, 1));
        let shapes = raster.dots().chunks(card.timing().cell_size().area());
        for (&number, shape) in numbers.iter().zip(shapes) {
            let dots = dots_where(shape[..layout.glyph().area()].iter().map(|&dot| dot != 0));
            table.entry(dots).or_insert(Glyph { number, underlined, thin });
        }
    }
    table
}

fn dots_where(lit: impl Iterator<Item = bool>) -> Dots {
    lit.enumerate().map(|(index, lit)| Dots::from(lit) << index).sum()
}

fn lowest(count: usize) -> Dots {
    Dots::MAX >> (Dots::BITS as usize - count)
}

impl Shade {
    fn index(self) -> Option<u8> {
        match self {
            Self::Index(index) => Some(index),
            Self::Other(_) => None,
        }
    }

    fn name(self, is_color: bool) -> String {
        match self {
            Self::Index(index) if is_color => format!("{:?}", Color::from_number(index)),
            Self::Index(level) => LEVEL_NAMES[usize::from(level)].into(),
            Self::Other(color) => hex(color),
        }
    }
}

impl Look {
    /// While blinking is on, as it mostly is, only a glyph can be bright.
    fn is_solid(self) -> bool {
        let dark = if self.is_color { Color::LightGray.number() } else { NORMAL_LEVEL };
        self.foreground.is_none() && self.background.index().is_some_and(|index| index > dark)
    }

    /// The background and foreground digits of the attribute, as far as the pixels tell.
    fn digits(self) -> [Option<u8>; 2] {
        let shades = [self.background.index(), self.foreground.and_then(Shade::index)];
        if self.is_color {
            return shades;
        }
        let digit = |level: u8, lit: Attribute| {
            let intensity = if level % 2 == 1 { Attribute::BRIGHT } else { Attribute::empty() };
            (if level >= NORMAL_LEVEL { lit | intensity } else { intensity }).bits()
        };
        let text = if self.underlined { Attribute::UNDERLINE } else { Attribute::NORMAL };
        let [background, foreground] = shades;
        [
            background.map(|level| digit(level, Attribute::NORMAL)),
            foreground.map(|level| digit(level, text)),
        ]
    }
}

/// Prints as `1E Yellow on Blue`.
impl fmt::Display for Look {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [background, foreground] = self.digits();
        if let Some(digit) = background.filter(|_| self.is_solid()) {
            return write!(formatter, "-{digit:X} solid {}", self.background.name(self.is_color));
        }
        for digit in [background, foreground] {
            formatter.write_str(&digit.map_or("-".into(), |digit| format!("{digit:X}")))?;
        }
        let foreground = self.foreground.map_or("blank".into(), |shade| shade.name(self.is_color));
        write!(formatter, " {foreground} on {}", self.background.name(self.is_color))?;
        formatter.write_str(if self.underlined { ", underlined" } else { "" })?;
        formatter.write_str(if self.thin { ", thin font" } else { "" })?;
        match self.marks {
            Marks::None => Ok(()),
            Marks::Cursor => formatter.write_str(", under the cursor"),
            Marks::StrayDots(1) => formatter.write_str(", 1 dot unlike the font"),
            Marks::StrayDots(count) => write!(formatter, ", {count} dots unlike the font"),
        }
    }
}

pub(super) fn hex([red, green, blue]: Rgb) -> String {
    format!("#{red:02X}{green:02X}{blue:02X}")
}
