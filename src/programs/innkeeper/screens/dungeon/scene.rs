//! The room from above, a foot to a column and two to a row, with what is known around it.

use super::super::super::rules::dungeon::{
    Delve, Facing, Foe, Place, Region, Room, SideKind, TRAP_RANGE, WALL,
};
use super::canvas::Canvas;
use super::look::{BAD, BRIGHT, FAINT, GOLD, HERO, LEFT, dark, ink, light};
use crate::pc::{Pc, Style};
use crate::ui::{width, write_centered};
use crate::video::{Area, Attribute, Color, Position};

const VIEW: Area = Area::new(1..22, LEFT.left..LEFT.right);
/// In a room too large for the view, she stays this near its middle.
const LEEWAY: i32 = 18;
const TORCHLIGHT: i32 = 9;
const DOOR: Style = Style::new(Color::White, Color::Red).in_monochrome(Attribute::BOLD);
/// A place counts feet from 1, and a square from 0.
const TO_SQUARE: Place = Place::new(-1, -1);

#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
enum Tile {
    #[default]
    Dark,
    Floor,
    Danger,
    Steps,
    FarDoor,
    Door,
    FarWall,
    Wall,
}

pub struct Scene<'a> {
    delve: &'a Delve,
    canvas: Canvas<Tile>,
}

impl<'a> Scene<'a> {
    pub fn of(delve: &'a Delve) -> Self {
        let (here, her) = (delve.room(), delve.trip.place);
        let middle =
            Region::around(her, LEEWAY).nearest(Place::new(here.size.x / 2, here.size.y / 2));
        let mut scene = Self { delve, canvas: Canvas::new(VIEW, here.corner + middle) };
        let open = Facing::ALL.into_iter().filter(|&it| delve.side_kind(it) == SideKind::Open);
        let glimpsed = open.filter_map(|facing| here.side(facing).beyond);
        let visited =
            delve.stock.rooms.iter().filter(|(_, it)| it.is_visited).map(|(&number, _)| number);
        // Where two rooms differ about their wall, the later is believed.
        glimpsed.chain(visited).for_each(|number| scene.lay_out(number, false));
        scene.lay_out(delve.trip.room, true);
        scene
    }

    /// The cell that shows a place in her room.
    pub fn cell_of(&self, place: Place) -> Option<Position> {
        self.canvas.cell_of(self.square(place))
    }

    /// `foe` is the monster to show, which during a blow is the one from before it.
    pub fn draw(&self, pc: &Pc, foe: Option<Foe>) {
        let Delve { level, trip, .. } = self.delve;
        pc.clear(Area { bottom: VIEW.top, ..LEFT }, FAINT);
        write_centered(pc, LEFT, &level.title, ink(light(level.hue)));
        for (cell, square, tiles) in self.canvas.cells() {
            let (glyph, style) = self.texture(square, tiles);
            pc.put(cell, glyph, style);
        }
        let contents = self.delve.contents();
        let pointer = ["↑", "→", "↓", "←"][trip.facing as usize];
        if trip.hits > 0 {
            self.mark(pc, trip.place.step(trip.facing, 2), pointer, ink(Color::LightCyan));
        }
        contents.found_trap().inspect(|&place| self.mark(pc, place, "^", BAD));
        contents.treasure.inspect(|&(_, place)| self.mark(pc, place, "$", GOLD));
        if let Some(foe) = foe {
            let monster = &level.monsters[foe.kind];
            self.mark(pc, foe.place, &monster.look, ink(light(monster.hue)));
        }
        self.mark(pc, trip.place, if trip.hits > 0 { "☻" } else { "┼" }, HERO);
    }

    /// Writes `text` with its middle on a place in her room.
    pub fn mark(&self, pc: &Pc, place: Place, text: &str, style: Style) {
        for (offset, glyph) in (-(width(text) as i32 / 2)..).zip(text.chars()) {
            self.cell_of(place.step(Facing::East, offset))
                .inspect(|&cell| pc.put(cell, glyph, style));
        }
    }

    fn square(&self, place: Place) -> Place {
        self.delve.room().corner + place + TO_SQUARE
    }

    fn lay_out(&mut self, number: u8, is_lit: bool) {
        let (room, contents) = (&self.delve.level.rooms[&number], &self.delve.stock.rooms[&number]);
        let [floor, door, wall] = match is_lit {
            true => [Tile::Floor, Tile::Door, Tile::Wall],
            false => [Tile::Dark, Tile::FarDoor, Tile::FarWall],
        };
        let whole = Region { least: room.corner, most: room.corner + room.size + TO_SQUARE };
        let thickness = Place::new(WALL, WALL);
        let inside = Region { least: whole.least + thickness, most: whole.most - thickness };
        self.canvas.fill(whole, wall);
        self.canvas.fill(inside, floor);
        for (facing, kind) in Facing::ALL.into_iter().zip(contents.sides) {
            let tile = match kind {
                SideKind::Open if room.side(facing).beyond.is_none() => Tile::Steps,
                SideKind::Open => floor,
                SideKind::Door => door,
                SideKind::Wall | SideKind::Secret => continue,
            };
            self.canvas.fill(gap(room, facing, inside), tile);
        }
        if let Some(trap) = contents.found_trap().filter(|_| is_lit) {
            let Region { least, most } = Region::around(self.square(trap), TRAP_RANGE);
            let zone = Region { least: inside.nearest(least), most: inside.nearest(most) };
            self.canvas.fill(zone, Tile::Danger);
        }
    }

    fn texture(&self, square: Place, [upper, lower]: [Tile; 2]) -> (char, Style) {
        let (hue, tile) = (self.delve.level.hue, upper.max(lower));
        let half = if upper > lower { '▀' } else { '▄' };
        match tile {
            Tile::Wall if upper.min(lower) < Tile::FarWall => (half, ink(dark(hue))),
            Tile::FarWall if upper != lower => (half, FAINT),
            Tile::Wall => ('▒', Style::new(light(hue), dark(hue))),
            Tile::FarWall => ('░', ink(dark(hue))),
            Tile::Door => ('╬', DOOR),
            Tile::FarDoor => ('╬', ink(Color::Red)),
            Tile::Steps => ('≡', BRIGHT),
            Tile::Danger => ('░', ink(Color::Red)),
            Tile::Floor if square.x % 2 == 0 => {
                let Place { x, y } = square - self.square(self.delve.trip.place);
                let is_near = x * x + y * y <= TORCHLIGHT * TORCHLIGHT;
                ('·', if is_near { ink(dark(hue)) } else { FAINT })
            }
            Tile::Floor | Tile::Dark => (' ', FAINT),
        }
    }
}

/// The squares of a wall that its doorway takes, given those `inside` the room.
fn gap(room: &Room, facing: Facing, inside: Region) -> Region {
    let side = room.side(facing);
    let [first, last] = [side.from, side.to - 2].map(|along| {
        let square = inside.nearest(room.corner + Place::new(along, along));
        square.step(facing, inside.room_ahead(square, facing))
    });
    let across = |square: Place| [1, WALL].map(|depth| square.step(facing, depth));
    let ([a, b], [c, d]) = (across(first), across(last));
    Region { least: a.min(b), most: c.max(d) }
}
