//! Turning IF and WHILE into jumps.

use super::{FILE, Reader, Tokens, literal};
use crate::programs::trellis::rules::code::Instruction;

/// The target of a jump until its block ends.
const UNKNOWN: usize = usize::MAX;

/// An IF or WHILE whose end has not been reached.
pub struct Block {
    line: usize,
    kind: Kind,
    /// The jump taken when the condition is false, until an ELSE gives it a target.
    skip: Option<usize>,
    /// The jumps from the end of each earlier branch.
    exits: Vec<usize>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Kind {
    If,
    /// An IF that its line ends.
    ShortIf,
    While,
}

impl Reader<'_> {
    pub(super) fn open_if(&mut self, tokens: &mut Tokens) -> Result<(), String> {
        self.open(if tokens.ends_with("THEN") { Kind::If } else { Kind::ShortIf }, tokens)
    }

    /// The block opens even if its condition is faulty, so that its end is no second fault.
    pub(super) fn open(&mut self, kind: Kind, tokens: &mut Tokens) -> Result<(), String> {
        self.blocks.push(Block { line: self.line, kind, skip: None, exits: Vec::new() });
        self.condition(kind, tokens)
    }

    pub(super) fn next_branch(&mut self, has_if: bool, tokens: &mut Tokens) -> Result<(), String> {
        let is_spent = |block: &mut Block| block.kind == Kind::ShortIf && block.skip.is_none();
        while let Some(block) = self.blocks.pop_if(is_spent) {
            self.finish(block);
        }
        let exit = self.emit(Instruction::Jump(UNKNOWN));
        let block = self.blocks.last_mut().filter(|block| block.kind != Kind::While);
        let block = block.ok_or("ELSE has no IF")?;
        let skip = block.skip.take().ok_or("this IF has had its ELSE")?;
        block.exits.push(exit);
        self.land(skip);
        if has_if || tokens.accept("IF") { self.condition(Kind::If, tokens) } else { Ok(()) }
    }

    pub(super) fn close(&mut self, kind: Kind, unmatched: &str) -> Result<(), String> {
        let block = self.blocks.pop_if(|block| block.kind == kind).ok_or(unmatched)?;
        self.finish(block);
        Ok(())
    }

    pub(super) fn end_line(&mut self) {
        let on_line = self.blocks.iter().rev().take_while(|block| block.line == self.line);
        let short = (1..).zip(on_line).filter(|(_, block)| block.kind == Kind::ShortIf).last();
        self.end_blocks(short.map_or(0, |(count, _)| count));
    }

    pub(super) fn end_section(&mut self) {
        self.end_blocks(self.blocks.len());
        self.emit(Instruction::Return);
    }

    fn condition(&mut self, kind: Kind, tokens: &mut Tokens) -> Result<(), String> {
        let condition = self.formulas(tokens).number();
        let (condition, outcome) = match condition {
            Ok(condition) if kind == Kind::While => (condition, Ok(())),
            Ok(condition) => (condition, tokens.expect("THEN")),
            Err(cause) => (literal(false), Err(cause)),
        };
        let skip = self.emit(Instruction::JumpUnless(condition, UNKNOWN));
        if let Some(block) = self.blocks.last_mut() {
            block.skip = Some(skip);
        }
        outcome
    }

    fn end_blocks(&mut self, count: usize) {
        for block in self.blocks.split_off(self.blocks.len() - count).into_iter().rev() {
            match block.kind {
                Kind::If => self.report.fault(FILE, block.line, "this IF has no ENDIF"),
                Kind::While => self.report.fault(FILE, block.line, "this WHILE has no ENDWHILE"),
                Kind::ShortIf => self.finish(block),
            }
        }
    }

    fn finish(&mut self, block: Block) {
        if let (Kind::While, Some(condition)) = (block.kind, block.skip) {
            self.emit(Instruction::Jump(condition));
        }
        block.exits.into_iter().chain(block.skip).for_each(|jump| self.land(jump));
    }

    /// Points a jump at the next instruction.
    fn land(&mut self, jump: usize) {
        let next = self.script.code.len();
        if let Instruction::Jump(target) | Instruction::JumpUnless(_, target) =
            &mut self.script.code[jump].1
        {
            *target = next;
        }
    }
}
