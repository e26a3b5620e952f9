//! Making sense of typed answers.

/// `number`, unless it is negative or has a fraction. One too large to hold is the largest.
pub fn as_count(number: f64) -> Option<u32> {
    (number >= 0.0 && number.fract() == 0.0).then_some(number as u32)
}

/// Whether `answer` starts with the first `letters` letters of `name`.
pub fn named_by(answer: &str, letters: usize, name: &str) -> bool {
    answer.starts_with(&name[..letters])
}
