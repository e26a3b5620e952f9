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
