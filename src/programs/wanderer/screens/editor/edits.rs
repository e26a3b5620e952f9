//! A screen with unlimited undo and redo of the changes to it.

use std::mem::replace;

use crate::programs::wanderer::files::Screen;
use crate::programs::wanderer::rules::Tile;
use crate::video::Position;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Change {
    Cell(Position, Tile),
    Title(String),
    Limit(u64),
    Everything(Box<Screen>),
}

impl Change {
    /// Makes the change, and returns the one that reverses it.
    fn apply(self, screen: &mut Screen) -> Self {
        match self {
            Self::Cell(cell, tile) => {
                let old = screen.board.get(cell);
                screen.board.set(cell, tile);
                Self::Cell(cell, old)
            }
            Self::Title(title) => Self::Title(replace(&mut screen.title, title)),
            Self::Limit(limit) => Self::Limit(replace(&mut screen.limit, limit)),
            Self::Everything(whole) => Self::Everything(Box::new(replace(screen, *whole))),
        }
    }
}

/// Changes that are undone together, such as one drag of the mouse.
type Stroke = Vec<Change>;

pub struct Edits {
    screen: Screen,
    undo: Vec<Stroke>,
    redo: Vec<Stroke>,
    /// Whether the next change joins the last stroke.
    in_stroke: bool,
}

impl Edits {
    pub fn new(screen: Screen) -> Self {
        Self { screen, undo: Vec::new(), redo: Vec::new(), in_stroke: false }
    }

    pub fn screen(&self) -> &Screen {
        &self.screen
    }

    pub fn end_stroke(&mut self) {
        self.in_stroke = false;
    }

    pub fn change(&mut self, change: Change) {
        let reverse = change.clone().apply(&mut self.screen);
        if reverse == change {
            return;
        }
        self.redo.clear();
        let in_stroke = replace(&mut self.in_stroke, true);
        match self.undo.last_mut().filter(|_| in_stroke) {
            Some(stroke) => stroke.push(reverse),
            None => self.undo.push(vec![reverse]),
        }
    }

    pub fn undo(&mut self) {
        self.end_stroke();
        reverse_last(&mut self.screen, &mut self.undo, &mut self.redo);
    }

    pub fn redo(&mut self) {
        reverse_last(&mut self.screen, &mut self.redo, &mut self.undo);
    }
}

fn reverse_last(screen: &mut Screen, from: &mut Vec<Stroke>, to: &mut Vec<Stroke>) {
    let Some(stroke) = from.pop() else { return };
    to.push(stroke.into_iter().rev().map(|change| change.apply(screen)).collect());
}

#[cfg(test)]
mod tests {
    use proptest::collection::vec;
    use proptest::sample::select;
    use proptest::strategy::Strategy;
    use proptest::{prop_assert, prop_assert_eq, prop_oneof, proptest};

    use super::{Change, Edits, Screen, Tile};
    use crate::video::at;

    fn change() -> impl Strategy<Value = Change> {
        let tiles = select(&[Tile::DIRT, Tile::BOULDER, Tile::EMPTY][..]);
        prop_oneof![
            4 => (0..3_usize, tiles).prop_map(|(row, tile)| Change::Cell(at(row, 0), tile)),
            1 => "[ab]?".prop_map(Change::Title),
            1 => (0..3_u64).prop_map(Change::Limit),
        ]
    }

    proptest! {
        #[test]
        fn each_stroke_is_undone_and_redone_whole(strokes in vec(vec(change(), 1..5), 0..12)) {
            let mut edits = Edits::new(Screen::default());
            let mut screens = vec![edits.screen().clone()];
            for stroke in strokes {
                edits.end_stroke();
                stroke.into_iter().for_each(|change| edits.change(change));
                screens.extend(edits.in_stroke.then(|| edits.screen().clone()));
            }
            for screen in screens.iter().rev().skip(1) {
                edits.undo();
                prop_assert_eq!(edits.screen(), screen);
            }
            prop_assert!(edits.undo.is_empty());
            for screen in &screens[1..] {
                edits.redo();
                prop_assert_eq!(edits.screen(), screen);
            }
        }
    }
}
