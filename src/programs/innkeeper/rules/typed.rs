//! Making sense of typed answers.

const DIGITS_IN_GROUP: usize = 3;

/// Reads a decimal number, which may have a sign, a fraction and commas between thousands.
pub fn parse_number(answer: &str) -> Option<f64> {
    let answer = answer.trim();
    let (whole, fraction) = answer.split_once('.').unwrap_or((answer, ""));
    let is_plain = answer.chars().all(|it| it.is_ascii_digit() || "+-.,".contains(it));
    let is_grouped = whole.split(',').skip(1).all(|group| group.len() == DIGITS_IN_GROUP)
        && !whole.trim_start_matches(['+', '-', '0']).starts_with(',')
        && !fraction.contains(',');
    answer.replace(',', "").parse().ok().filter(|_| is_plain && is_grouped)
}

/// `number`, unless it is negative or has a fraction. One too large to hold is the largest.
pub fn as_count(number: f64) -> Option<u32> {
    (number >= 0.0 && number.fract() == 0.0).then_some(number as u32)
}

/// Whether `answer` starts with the first `letters` letters of `name`.
pub fn named_by(answer: &str, letters: usize, name: &str) -> bool {
    answer.starts_with(&name[..letters])
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn numbers_are_read_as_people_write_them() {
        let read = [" 12 ", "+7", "-3", ".5", "5.", "16,000,000"].map(parse_number);
        assert_eq!(read, [12.0, 7.0, -3.0, 0.5, 5.0, 16e6].map(Some));
    }

    #[test]
    fn anything_doubtful_is_no_number() {
        for answer in ["", "TEN", "1,5", "0,500", ",500", "1.0,5", "1 2", "1E3", "INF", "NAN", "-"]
        {
            assert_eq!(parse_number(answer), None, "{answer:?}");
        }
    }
}
