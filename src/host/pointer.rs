//! From the mouse's pixels to clicks and drags on cells.

use winit::dpi::PhysicalPosition;
use winit::event::{ElementState, MouseButton};

use crate::pc::{Button, Input};
use crate::video::{Position, Size, Viewport, at};

#[derive(Default)]
pub struct Pointer {
    /// The last frame's placing and cell size, by which pixels become cells.
    pub grid: Option<(Viewport, Size)>,
    cell: Option<Position>,
    button: Option<Button>,
}

impl Pointer {
    pub fn move_to(&mut self, pixel: PhysicalPosition<f64>) -> Option<Input> {
        let (viewport, size) = self.grid?;
        let dot = viewport.dot_at(at(pixel.y as usize, pixel.x as usize));
        let cell = dot.map(|dot| at(dot.row / size.height, dot.column / size.width));
        (std::mem::replace(&mut self.cell, cell) != cell)
            .then_some(Input::Drag(self.button?, cell?))
    }

    pub fn press(&mut self, button: MouseButton, state: ElementState) -> Option<Input> {
        self.button = match button {
            MouseButton::Left if state.is_pressed() => Some(Button::Left),
            MouseButton::Right if state.is_pressed() => Some(Button::Right),
            _ => None,
        };
        Some(Input::Click(self.button?, self.cell?))
    }
}

#[cfg(test)]
mod tests {
    use std::time::Duration;

    use super::*;
    use crate::video::{
        Adapter, Attribute, Card, Cell, CursorShape, Monitor, Projector, Scaling, Tube, Tweak,
    };

    #[test]
    fn a_click_on_a_lit_cell_names_it_in_every_mode_even_on_a_curved_face() {
        let surface = Size::new(480, 360);
        for tweak in Tweak::ALL {
            let mut card =
                Card::new(if tweak.suits(Adapter::Cga) { Adapter::Cga } else { Adapter::Hercules });
            card.set_tweak(tweak);
            card.set_cursor_shape(CursorShape::Hidden);
            card.memory_mut().fill(0);
            let cell = at(card.area().bottom - 1, card.area().right - 2);
            card.set_cell(cell, Cell::new('█', Attribute::BOLD));
            let frame = card.frame(0);
            let viewport = Viewport::new(&frame, surface, Scaling::Fit).with_tube(Tube::Curved);
            let (mut projector, mut pixels) =
                (Projector::new(viewport, Monitor::White), vec![0; surface.area()]);
            projector.update(&frame, Duration::ZERO);
            projector.draw(viewport.surface(), &mut pixels);
            let brightest = (0..pixels.len()).max_by_key(|&index| pixels[index]).unwrap();

            let mut pointer =
                Pointer { grid: Some((viewport, frame.cell_size())), ..Pointer::default() };
            pointer.move_to(
                [brightest % surface.width, brightest / surface.width].map(|it| it as f64).into(),
            );
            let click = pointer.press(MouseButton::Left, ElementState::Pressed);
            assert_eq!(click, Some(Input::Click(Button::Left, cell)), "{tweak:?}");
        }
    }
}
