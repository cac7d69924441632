//! Code spans, and reStructuredText's roles and links, which are set in backticks too.

use super::Renderer;
use crate::markup::roles::{push_role, role_before, split_target};
use crate::text::scan::{at, find_byte, run};

impl Renderer<'_> {
    pub(super) fn backticks(&mut self, index: usize) -> usize {
        let length = self.run_length(index);
        let Some(close) = self.closing_backticks(index + length, length) else {
            return self.copy(index, length);
        };
        let content = self.source[index + length..close].trim_ascii();
        let end = close + length;
        let role = role_before(&self.source[..index])
            .filter(|&(_, role)| length == 1 && self.plain.text.ends_with(&self.source[index - role..index]));
        if let Some((name, role)) = role {
            let written = self.plain.text.len();
            self.emphasis = [None; 7];
            self.cut(written - role..written);
            push_role(self.plain, name, content);
            return end;
        }
        let underscores = run(&self.source.as_bytes()[end..], |byte| byte == b'_');
        let ends_link =
            length == 1 && underscores > 0 && !at(self.source, end + underscores).is_ascii_alphanumeric();
        let in_emphasis = self.emphasis[3..6].iter().any(Option::is_some);
        if !ends_link || in_emphasis {
            self.plain.push_code(content);
            return end;
        }
        let (label, url) = split_target(content)
            .unwrap_or_else(|| (content, self.definitions.resolve(content).unwrap_or("")));
        let start = self.plain.text.len();
        self.plain.text.push_str(if label.is_empty() { url } else { label });
        self.plain.end_link(start, url, None);
        end + underscores
    }

    fn closing_backticks(&mut self, mut from: usize, length: usize) -> Option<usize> {
        if *self.unmatched_backticks.get(length - 1)? {
            return None;
        }
        while let Some(found) = find_byte(&self.source[from..], b'`') {
            let found_length = self.run_length(from + found);
            if found_length == length {
                return Some(from + found);
            }
            from += found + found_length;
        }
        self.unmatched_backticks[length - 1] = true;
        None
    }
}
