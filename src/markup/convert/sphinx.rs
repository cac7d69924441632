//! The directives of Sphinx's `changelog` extension: `.. changelog::` is a release, and `.. change::` a note.

use alloc::string::String;

use crate::markup::block::line::{Line, lines};
use crate::text::rewrite::Rewrite;
use crate::text::scan::is_number;

const RELEASE: &str = ".. changelog::";
const NOTE: &str = ".. change::";

pub(super) fn is_directive(line: &Line<'_>) -> bool {
    line.text.starts_with(RELEASE) || line.text.starts_with(NOTE)
}

pub(super) fn convert(text: &str, start: usize, out: &mut Rewrite<'_>) {
    let (mut position, mut body) = (start, None::<Body>);
    while let Some(line) = Line::at(text, position) {
        if is_directive(&line) {
            out.replace(position..line.start, "");
            let (opened, next) = open(text, &line, out);
            (body, position) = (Some(opened), next);
            continue;
        }
        if !line.is_blank() {
            body.take_if(|body| line.indent <= body.outside && (!body.is_note || line.indent == 0));
            if let Some(body) = &mut body {
                out.replace(position..line.start, &" ".repeat(body.new_indent(&line)));
            }
        }
        position = line.next;
    }
}

/// Writes a heading or a bullet for the directive, and says where to go on.
fn open(text: &str, directive: &Line<'_>, out: &mut Rewrite<'_>) -> (Body, usize) {
    let (options, last) = DirectiveOptions::under(text, directive);
    let body = Body { outside: directive.indent, margin: None, is_note: directive.text.starts_with(NOTE) };
    let first = lines(text, last.next).find(|next| !next.is_blank());
    match first.filter(|first| body.is_note && first.indent > directive.indent && !is_directive(first)) {
        Some(first) => {
            out.replace(directive.start..first.start, &options.bullet());
            (Body { margin: Some(first.indent), ..body }, first.next)
        }
        None => {
            let heading = if body.is_note { String::new() } else { options.heading() };
            out.replace(directive.start..last.end(), &heading);
            (body, last.next)
        }
    }
}

/// The text under a directive.
struct Body {
    /// The indent of the directive.
    outside: usize,
    /// The indent of the text's first line.
    margin: Option<usize>,
    is_note: bool,
}

impl Body {
    fn new_indent(&mut self, line: &Line<'_>) -> usize {
        if self.is_note && line.indent <= self.outside {
            // It speaks of the release again.
            *self = Self { outside: 0, margin: None, is_note: false };
        }
        line.indent.saturating_sub(*self.margin.get_or_insert(line.indent)) + if self.is_note { 2 } else { 0 }
    }
}

/// The `:name: value` lines right under a directive.
struct DirectiveOptions<'a>(&'a str);

impl<'a> DirectiveOptions<'a> {
    /// The options, and the last line that they and the directive take.
    fn under(text: &'a str, directive: &Line<'a>) -> (Self, Line<'a>) {
        // A role, as in ``:func:`dial` is gone``, is no option.
        let is_option = |line: &Line<'_>| line.text.starts_with(':') && !line.text.contains('`');
        let last = lines(text, directive.next).take_while(is_option).last().unwrap_or(*directive);
        (Self(&text[directive.end()..last.end()]), last)
    }

    fn get(&self, name: &str) -> &'a str {
        lines(self.0, 0).find_map(|line| line.text.strip_prefix(name)).unwrap_or_default().trim_ascii()
    }

    fn list(&self, name: &str) -> impl Iterator<Item = &'a str> {
        self.get(name).split(',').map(str::trim_ascii).filter(|item| !item.is_empty())
    }

    fn heading(&self) -> String {
        let date = self.get(":released:");
        ["## ", self.get(":version:"), if date.is_empty() { "" } else { " - " }, date].concat()
    }

    /// The references as a leading credit, and then the tags, as the extension shows them.
    fn bullet(&self) -> String {
        let mut bullet = String::from("- ");
        for (name, role) in [(":tickets:", ":issue:`"), (":pullreq:", ":pr:`")] {
            for number in self.list(name).filter(|number| is_number(number)) {
                bullet += &[role, number, "` "].concat();
            }
        }
        if bullet.len() > 2 {
            bullet += "- ";
        }
        self.list(":tags:").for_each(|tag| bullet += &["\\[", tag, "] "].concat());
        bullet
    }
}
