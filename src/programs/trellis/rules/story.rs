//! What the game has to tell the player, before it is wrapped and paged.

/// For one typed line, so that no script can flood the screen.
pub const MAX_LINES: usize = 1000;
const BYTES_IN_A_LINE: usize = 80;

/// Who is speaking.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Voice {
    /// The story itself.
    Story,
    /// The name of the game or of a room.
    Heading,
    /// Trellis, about things outside the story.
    Aside,
    /// Something is wrong with the game or a file.
    Fault,
}

/// A paragraph.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Passage {
    /// Who says it.
    pub voice: Voice,
    /// Its words, with no line breaks.
    pub text: String,
}

#[derive(Default)]
pub struct Story {
    passages: Vec<Passage>,
    /// What PRINT has put on a line that it has not ended.
    open_line: String,
    lines: usize,
}

impl Story {
    /// Adds to the open line. A line feed ends it.
    pub fn print(&mut self, text: &str) {
        for part in text.split_inclusive('\n') {
            self.open_line += part.trim_end_matches('\n');
            if part.ends_with('\n') {
                self.say(Voice::Story, "");
            }
        }
    }

    /// Ends the open line with `text`. Past the limit, only faults are kept.
    pub fn say(&mut self, voice: Voice, text: &str) {
        if voice != Voice::Story {
            self.end_line();
        }
        let text = &text[..text.floor_char_boundary(MAX_LINES * BYTES_IN_A_LINE)];
        let text = std::mem::take(&mut self.open_line) + text;
        if self.lines <= MAX_LINES || voice == Voice::Fault {
            self.lines += 1 + text.len() / BYTES_IN_A_LINE;
            self.passages.push(Passage { voice, text });
        }
    }

    pub fn is_full(&self) -> bool {
        self.lines + self.open_line.len() / BYTES_IN_A_LINE > MAX_LINES
    }

    /// The present place in the story, for [`Story::split_off`].
    pub fn mark(&mut self) -> usize {
        self.end_line();
        self.passages.len()
    }

    /// Removes what was said after `mark`, so that something else can go before it.
    pub fn split_off(&mut self, mark: usize) -> Vec<Passage> {
        self.end_line();
        self.passages.split_off(mark)
    }

    pub fn append(&mut self, passages: Vec<Passage>) {
        self.passages.extend(passages);
    }

    fn end_line(&mut self) {
        if !self.open_line.is_empty() {
            self.say(Voice::Story, "");
        }
    }
}
