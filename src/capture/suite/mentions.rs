//! Finding the goldens that a package's source asks for, without running any of it.

use std::collections::HashSet;
use std::path::{Component, Path};

use proc_macro2::{Group, TokenStream, TokenTree};

use crate::capture::Script;
use crate::video::{Adapter, Monitor};

/// What Rust files and key scripts say. Comments say nothing.
#[derive(Default)]
pub(super) struct Mentions {
    strings: HashSet<String>,
    /// The `format!` patterns of each file that has some, and the file's names in lower case.
    patterns: Vec<(Vec<String>, HashSet<String>)>,
}

impl Mentions {
    pub fn add_rust(&mut self, source: &str) {
        let (mut patterns, mut names) = (Vec::new(), HashSet::new());
        let mut unread = Vec::from_iter(source.parse::<TokenStream>().unwrap_or_default());
        while let Some(token) = unread.pop() {
            match token {
                TokenTree::Group(group) if is_doc_comment(&group) => {}
                TokenTree::Group(group) => unread.extend(group.stream()),
                TokenTree::Ident(name) => _ = names.insert(name.to_string().to_lowercase()),
                TokenTree::Literal(literal) => {
                    let literal = literal.to_string().replace("\\\\", "/");
                    let text =
                        literal.trim_start_matches('r').trim_matches('#').trim_matches(['"', '\'']);
                    self.add_script(text);
                    let text = text.trim_start_matches("./").trim_start_matches('/').to_owned();
                    match text.contains('{') && text.ends_with(".png") {
                        true => patterns.push(text),
                        false => _ = self.strings.insert(text),
                    }
                }
                TokenTree::Punct(_) => {}
            }
        }
        self.patterns.extend((!patterns.is_empty()).then_some((patterns, names)));
    }

    pub fn add_script(&mut self, script: &str) {
        let tags = script.split_inclusive('>').filter_map(|text| text.get(text.rfind('<')?..));
        let golden_tags = tags.filter(|tag| tag.to_lowercase().starts_with("<golden"));
        for script in golden_tags.filter_map(|tag| tag.parse::<Script>().ok()) {
            self.strings.extend(script.goldens.into_iter().map(|(_, name)| name));
        }
    }

    /// Whether a string is the end of `golden`'s path, with or without `.png`, or a pattern for it.
    pub fn names(&self, golden: &Path) -> bool {
        let parts = golden.components().filter(|part| matches!(part, Component::Normal(_)));
        let path = String::from_iter(parts.map(|part| format!("/{}", part.as_os_str().display())));
        path.match_indices('/').map(|(slash, _)| &path[slash + 1..]).any(|ending| {
            let is_formatted = |(patterns, names): &(Vec<String>, _)| {
                patterns.iter().any(|pattern| self.fills(pattern, names, ending))
            };
            [ending, ending.trim_end_matches(".png")].iter().any(|it| self.strings.contains(*it))
                || self.patterns.iter().any(is_formatted)
        })
    }

    /// Whether `format!(pattern)` could give `text`, from numbers, hardware, strings and `names`.
    fn fills(&self, pattern: &str, names: &HashSet<String>, text: &str) -> bool {
        let hole = pattern
            .split_once('{')
            .and_then(|(before, rest)| Some((before, rest.split_once('}')?.1)));
        let Some((before, after)) = hole else { return pattern == text };
        let Some(text) = text.strip_prefix(before) else { return false };
        let is_known = |filling: &str| {
            let lower = filling.to_lowercase();
            filling.bytes().all(|byte| byte.is_ascii_digit())
                || Adapter::ALL.map(Adapter::name).contains(&lower.as_str())
                || Monitor::ALL.map(Monitor::name).contains(&lower.as_str())
                || self.strings.contains(filling)
                || names.contains(&lower)
        };
        let mut splits = (1..=text.len()).filter_map(|length| text.split_at_checked(length));
        splits.any(|(filling, rest)| is_known(filling) && self.fills(after, names, rest))
    }
}

/// They come as attributes.
fn is_doc_comment(group: &Group) -> bool {
    group.stream().into_iter().next().is_some_and(|first| first.to_string() == "doc")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_golden_is_named_whole_by_its_stem_by_a_pattern_or_by_a_script() {
        let mut mentions = Mentions::default();
        mentions.add_rust(
            r#"/// "doc.png"
            fn title() { // "comment.png"
                f("tests/screens/whole.png", "other/elsewhere.png", "stem", "a<Golden midway>b");
                format!("tests/screens/{name}-{}-{:02}.png"); format!("{}");
            }"#,
        );
        mentions.add_rust("fn gone() {}");
        let is_named = |name: &str| mentions.names(format!("tests/screens/{name}.png").as_ref());
        assert_eq!(["whole", "stem", "midway", "title-mda-07"].map(is_named), [true; 4]);
        assert_eq!(
            ["doc", "comment", "elsewhere", "hole", "title", "gone-mda-07"].map(is_named),
            [false; 6]
        );
    }
}
