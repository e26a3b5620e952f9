//! The card to the beam: the 6845, Hercules memory, composite colour, snow and the tube.

mod cases;
mod hercules;
mod outputs;
mod registers;
mod snow;
#[path = "../support/mod.rs"]
pub mod support;
mod timing;
mod tube;

use retropc::video::{Adapter, Card, Tweak};

/// Writes 6845 registers, each a number and a value.
fn program(card: &mut Card, registers: &[(u8, u8)]) {
    for &(register, value) in registers {
        card.write_port(card.base_port() + 4, register);
        card.write_port(card.base_port() + 5, value);
    }
}

fn programmed(adapter: Adapter, registers: &[(u8, u8)]) -> Card {
    let mut card = Card::new(adapter);
    program(&mut card, registers);
    card
}

fn tweaked(tweak: Tweak) -> Card {
    let mut card =
        Card::new(if tweak.suits(Adapter::Cga) { Adapter::Cga } else { Adapter::Hercules });
    card.set_tweak(tweak);
    card
}
