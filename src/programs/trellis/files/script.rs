//! Reading the Script file's sections and statements.

mod blocks;

use super::formula::{Constants, Formulas, literal};
use super::tokens::{Token, Tokens, tokenize};
use super::{Report, content_lines};
use crate::programs::trellis::rules::Ending;
use crate::programs::trellis::rules::code::{Handler, Instruction, Script};
use crate::programs::trellis::rules::world::{Array, World};
use blocks::{Block, Kind};

const FILE: &str = "Script";
const PRINT_GAPS: [(&str, &str); 2] = [("'", "\n"), (",", " ")];

struct Reader<'a> {
    world: &'a World,
    report: &'a mut Report,
    script: Script,
    constants: Constants,
    blocks: Vec<Block>,
    handled_words: Vec<(usize, String)>,
    line: usize,
}

/// The script, and the keywords in its ON lines, each after its line.
pub fn read(text: &str, world: &World, report: &mut Report) -> (Script, Vec<(usize, String)>) {
    let names = world.objects().rev().map(|each| (world.text(Array::Object.at(each)), each.into()));
    let names = names.chain([("TRUE", true.into()), ("FALSE", false.into())]);
    let lines = joined_lines(text, report);
    let mut reader = Reader {
        world,
        report,
        // Whatever comes before the first heading belongs to START.
        script: Script { start: vec![0], ..Script::default() },
        constants: names.map(|(name, value)| (name.to_owned(), value)).collect(),
        blocks: Vec::new(),
        handled_words: Vec::new(),
        line: 1,
    };
    for (line, tokens) in lines {
        reader.line = line;
        let outcome = Tokens::new(tokens).and_then(|mut tokens| reader.statements(&mut tokens));
        reader.report.keep(FILE, line, outcome);
        reader.end_line();
    }
    reader.end_section();
    for (line, instruction) in &reader.script.code {
        if let Instruction::Call(name) = instruction
            && !reader.script.procedures.contains_key(name)
        {
            reader.report.fault(FILE, *line, format!("there is no PROC {name:.30}"));
        }
    }
    (reader.script, reader.handled_words)
}

/// The tokens of each line. One that begins with a string carries on the line above.
fn joined_lines(text: &str, report: &mut Report) -> Vec<(usize, Vec<Token>)> {
    let mut lines: Vec<(usize, Vec<Token>)> = Vec::new();
    for (line, text) in content_lines(text) {
        let Some(tokens) = report.keep(FILE, line, tokenize(text)) else {
            // An empty line takes in the rest of a broken text, which is then one fault.
            lines.push((line, Vec::new()));
            continue;
        };
        match (lines.last_mut(), tokens.first()) {
            (Some((_, above)), Some(Token::Text(more))) => match above.last_mut() {
                Some(Token::Text(text)) => {
                    text.extend([" ", more]);
                    above.extend(tokens.into_iter().skip(1));
                }
                Some(_) => above.extend(tokens),
                None => {}
            },
            (_, None) => {}
            _ => lines.push((line, tokens)),
        }
    }
    lines
}

impl Reader<'_> {
    fn statements(&mut self, tokens: &mut Tokens) -> Result<(), String> {
        while !tokens.is_empty() {
            if tokens.accept(":") {
                continue;
            }
            let word = tokens.name()?;
            match word.as_str() {
                "IF" => self.open_if(tokens)?,
                "ELSE" | "ELSEIF" => self.next_branch(word == "ELSEIF", tokens)?,
                _ => {
                    self.statement(&word, tokens)?;
                    if !tokens.at_statement_end() {
                        return Err(tokens.expected("a colon or the end of the line"));
                    }
                }
            }
        }
        Ok(())
    }

    fn statement(&mut self, word: &str, tokens: &mut Tokens) -> Result<(), String> {
        let instruction = match word {
            "START" | "EACH" | "ON" | "PROC" => return self.heading(word, tokens),
            "CONST" => return self.define(tokens),
            "ENDIF" => return self.close(Kind::If, "ENDIF has no IF"),
            "END" if tokens.accept("IF") => return self.close(Kind::If, "END IF has no IF"),
            "ENDWHILE" | "WEND" => return self.close(Kind::While, "ENDWHILE has no WHILE"),
            "WHILE" => return self.open(Kind::While, tokens),
            "PRINT" => return self.print(tokens),
            "REPLY" => self.print(tokens).map(|()| Instruction::Done)?,
            "LET" => self.assignment(&tokens.name()?, tokens)?,
            "MOVE" => {
                let object = self.formulas(tokens).number()?;
                tokens.expect("TO")?;
                Instruction::Move { object, place: self.formulas(tokens).number()? }
            }
            "CALL" => Instruction::Call(tokens.name()?),
            "RETURN" => Instruction::Return,
            "DONE" => Instruction::Done,
            "LOOK" => Instruction::Look,
            "END" => Instruction::End(Ending::End),
            "STOP" => Instruction::End(Ending::Stop),
            _ if word.ends_with(['%', '$']) => self.assignment(word, tokens)?,
            _ => return Err(format!("{word:.30} is not a TScript command")),
        };
        self.emit(instruction);
        Ok(())
    }

    fn heading(&mut self, word: &str, tokens: &mut Tokens) -> Result<(), String> {
        self.end_section();
        let address = self.script.code.len();
        match word {
            "START" => self.script.start.push(address),
            "EACH" => tokens.expect("TURN").map(|()| self.script.each_turn.push(address))?,
            "PROC" => {
                if self.script.procedures.insert(tokens.name()?, address).is_some() {
                    return Err("there is already a PROC of this name".into());
                }
            }
            _ => self.handler(address, tokens)?,
        }
        Ok(())
    }

    fn handler(&mut self, address: usize, tokens: &mut Tokens) -> Result<(), String> {
        let verbs = self.keywords(tokens)?;
        let has_nouns = !tokens.at_statement_end() && !tokens.next_is("IN");
        let nouns = if has_nouns { self.keywords(tokens)? } else { Vec::new() };
        let handler = Handler { verbs, nouns, address };
        if !tokens.next_is("IN") {
            self.script.handlers.entry(None).or_default().push(handler);
            return Ok(());
        }
        while tokens.accept("IN") || tokens.accept(",") {
            let room = self.formulas(tokens).constant()?;
            if !self.world.rooms().contains(&room.number()) {
                return Err(format!("there is no room {room:.30}"));
            }
            self.script.handlers.entry(Some(room.number())).or_default().push(handler.clone());
        }
        Ok(())
    }

    /// Keywords with strokes between them, or none for a star.
    fn keywords(&mut self, tokens: &mut Tokens) -> Result<Vec<String>, String> {
        let mut keywords = Vec::new();
        while if keywords.is_empty() { !tokens.accept("*") } else { tokens.accept("/") } {
            let keyword = match tokens.take() {
                Some(Token::Name(name)) => name,
                Some(Token::Number(number)) => number.to_string(),
                _ => return Err("expected a keyword or *, as in ON OPEN/UNLOCK DOOR".into()),
            };
            self.handled_words.push((self.line, keyword.clone()));
            keywords.push(keyword);
        }
        Ok(keywords)
    }

    fn define(&mut self, tokens: &mut Tokens) -> Result<(), String> {
        loop {
            let name = tokens.name()?;
            if self.constants.contains_key(&name) || Array::named(&name).is_some() {
                return Err(format!("{name:.30} already names an object, a variable or a CONST"));
            }
            tokens.expect("=")?;
            let value = self.formulas(tokens).constant()?;
            self.constants.insert(name, value);
            if !tokens.accept(",") {
                return Ok(());
            }
        }
    }

    fn assignment(&mut self, name: &str, tokens: &mut Tokens) -> Result<Instruction, String> {
        let array = Array::named(name)
            .ok_or_else(|| format!("{name:.30} is not a variable that a script can set"))?;
        self.script.keeps_score |= array == Array::Score;
        let subscript = self.formulas(tokens).subscript(array)?;
        tokens.expect("=")?;
        Ok(Instruction::Assign { array, subscript, value: self.formulas(tokens).value_for(array)? })
    }

    fn print(&mut self, tokens: &mut Tokens) -> Result<(), String> {
        let mut ends_line = true;
        while !tokens.at_statement_end() {
            ends_line = !tokens.accept(";");
            if ends_line {
                let gap = PRINT_GAPS.into_iter().find(|(symbol, _)| tokens.accept(symbol));
                let item = match gap {
                    Some((_, gap)) => literal(gap),
                    None => self.formulas(tokens).any()?,
                };
                self.emit(Instruction::Print(item));
            }
        }
        if ends_line {
            self.emit(Instruction::Print(literal("\n")));
        }
        Ok(())
    }

    fn formulas<'a>(&'a self, tokens: &'a mut Tokens) -> Formulas<'a> {
        Formulas { tokens, constants: &self.constants }
    }

    fn emit(&mut self, instruction: Instruction) -> usize {
        self.script.code.push((self.line, instruction));
        self.script.code.len() - 1
    }
}
