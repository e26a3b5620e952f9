//! The map of the rooms that she has been in.

use super::super::super::rules::dungeon::{Delve, Facing, Place, Region, Room};
use super::super::visit::BAR;
use super::canvas::Canvas;
use super::look::{BRIGHT, GOLD, STAGE, dark, ink, theme_of};
use crate::pc::{Pc, Result, Style};
use crate::ui::Ui;
use crate::video::{Attribute, Color};

const LEGEND: &str =
    "`☻` you   `?` unexplored   `$` treasure   `!` monster   `^` trap   `≡` way out     Any key";
/// The map is drawn in tenths of a foot to a square, and no larger than this.
const FINEST: i32 = 20;
/// Squares that are kept free around the rooms, for the marks at their exits.
const MARGIN: i32 = 6;

pub async fn show(pc: &Pc, delve: &Delve) -> Result<()> {
    let Delve { level, stock, trip, .. } = delve;
    let title = format!("{}: {} of {} rooms", level.title, stock.rooms_seen(), level.rooms.len());
    let area = Ui::new(pc, theme_of(level)).panel(STAGE, &title, "");
    BAR.draw(pc, STAGE.bottom, LEGEND);
    let rooms = level.rooms.values().zip(stock.rooms.values());
    let rooms = Vec::from_iter(rooms.filter(|(_, contents)| contents.is_visited));
    let Region { least, most } = extent(delve.room(), rooms.iter().map(|&(room, _)| room));
    let (span, room_for) =
        (most - least, Place::new(area.width() as i32, 2 * area.height() as i32));
    let scale = (10 * span.x / (room_for.x - MARGIN)).max(10 * span.y / (room_for.y - MARGIN)) + 1;
    let square = |place: Place| {
        let Place { x, y } = place - least;
        Place::new(10 * x / scale.max(FINEST), 10 * y / scale.max(FINEST))
    };
    let (far, one) = (square(most), Place::new(1, 1));
    let mut canvas = Canvas::new(area, Place::new(far.x / 2, far.y / 2));
    let on_floor = |color| Style::new(color, dark(level.hue)).in_monochrome(Attribute::REVERSE);
    let mut marks = Vec::new();
    for (room, contents) in rooms {
        // Neighbours share the middle of a wall, so a line of squares is left between them.
        let (least, most) = (square(room.corner + one), square(room.corner + room.size - one));
        let floor = Region { least: least + one, most: (most - one).max(least + one) };
        canvas.fill(floor, true);
        for facing in Facing::ALL.into_iter().filter(|&it| contents.sides[it as usize].is_exit()) {
            let side = room.side(facing);
            let middle = (side.from + side.to) / 2;
            let inside = floor.nearest(square(room.corner + Place::new(middle, middle)));
            let gap = inside.step(facing, floor.room_ahead(inside, facing) + 1);
            canvas.fill(Region::around(gap, 0), true);
            match side.beyond.map(|number| stock.rooms[&number].is_visited) {
                None => marks.push((gap.step(facing, 1), '≡', BRIGHT)),
                Some(false) => marks.push((gap.step(facing, 1), '?', GOLD)),
                Some(true) => {}
            }
        }
        let mut mark = |place: Option<Place>, glyph, color| {
            let on_map = place.map(|place| floor.nearest(square(room.corner + place)));
            marks.extend(on_map.map(|square| (square, glyph, on_floor(color))));
        };
        mark(contents.found_trap(), '^', Color::Black);
        mark(contents.treasure.map(|(_, place)| place), '$', Color::Yellow);
        mark(
            contents.monsters.map(|_| Place::new(room.size.x / 2, room.size.y / 2)),
            '!',
            Color::Black,
        );
    }
    for (cell, _, [upper, lower]) in canvas.cells() {
        let glyph = [[' ', '▄'], ['▀', '█']][usize::from(upper)][usize::from(lower)];
        pc.put(cell, glyph, ink(dark(level.hue)));
    }
    marks.push((square(delve.room().corner + trip.place), '☻', BRIGHT));
    for (square, glyph, style) in marks {
        canvas.cell_of(square).inspect(|&cell| pc.put(cell, glyph, style));
    }
    pc.key().await.map(drop)
}

fn extent<'a>(first: &Room, others: impl Iterator<Item = &'a Room>) -> Region {
    let start = Region::around(first.corner, 0);
    others.fold(start, |Region { least, most }, Room { corner, size, .. }| Region {
        least: Place::new(least.x.min(corner.x), least.y.min(corner.y)),
        most: Place::new(most.x.max(corner.x + size.x), most.y.max(corner.y + size.y)),
    })
}
