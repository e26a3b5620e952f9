//! The keys of play.

use crate::pc::Key;
use crate::programs::wanderer::rules::Move;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Command {
    Step(Move),
    Undo,
    Redo,
    Restart,
    RedoAll,
    NextView,
    SwitchMap,
    Peek,
    Centre,
    Silent(bool),
    Hint,
    BackToWinnable,
    Help,
    Watch,
    Pick,
    Next,
    Leave,
}

impl Command {
    pub fn of(key: Key) -> Option<Self> {
        Some(match key.upper() {
            Key::Up | Key::Char('K') => Self::Step(Move::Up),
            Key::Down | Key::Char('J') => Self::Step(Move::Down),
            Key::Left | Key::Char('H') => Self::Step(Move::Left),
            Key::Right | Key::Char('L') => Self::Step(Move::Right),
            Key::Char(' ' | '.') => Self::Step(Move::Wait),
            Key::Char('U') | Key::Backspace | Key::Ctrl('z') => Self::Undo,
            Key::Char('R') | Key::Ctrl('y') => Self::Redo,
            Key::Home | Key::Char('A') => Self::Restart,
            Key::End => Self::RedoAll,
            Key::Char('#') | Key::Tab => Self::SwitchMap,
            Key::Char('V') => Self::NextView,
            Key::Char('!') => Self::Peek,
            Key::Char('@') => Self::Centre,
            Key::Char('0') => Self::Silent(true),
            Key::Char('1') => Self::Silent(false),
            Key::Char('I') | Key::F(2) => Self::Hint,
            Key::Char('B') => Self::BackToWinnable,
            Key::Char('?') | Key::F(1) => Self::Help,
            Key::Char('W') => Self::Watch,
            Key::Char('~' | 'S') => Self::Pick,
            Key::Enter => Self::Next,
            Key::Esc | Key::Char('Q') => Self::Leave,
            _ => return None,
        })
    }
}
