//! Blocks to releases, sections and the places of notes.

mod bare;
mod conventions;
mod date;
mod date_line;
mod dependencies;
mod downloads;
mod headings;
mod html;
mod items;
pub(crate) mod meaning;
mod prose;
mod releases;
pub(crate) mod sections;
mod titles;

use alloc::{rc::Rc, vec::Vec};

use crate::error::{Error, MAX_NOTES};
use crate::house_style::HouseStyle;
use crate::markup::block::{Block, Blocks, Shape, scan_blocks};
use crate::markup::definitions::Definitions;
use crate::oddities::Oddities;
use crate::types::{Content, Release, Skipped, Span};
use releases::OpenRelease;
use sections::{Section, Sections};
use titles::Titles;

/// How a note is written.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Form {
    Item,
    /// A paragraph, a line or a table row.
    Prose,
    /// A heading with its prose.
    Topic,
    /// A heading that names a CVE, with all that is under it.
    Advisory,
    /// Part of the release's introduction; also an entry if it warns of something.
    Intro,
    /// Prose around a list; an entry only if it warns of something.
    Aside,
    /// A sentence that serves as a heading; also an entry if it warns of something.
    LeadIn,
}

pub(crate) struct NoteSource {
    pub(crate) span: Span,
    pub(crate) section: Rc<Section>,
    pub(crate) form: Form,
}

/// A release whose notes are placed but not yet read.
#[derive(Default)]
pub(crate) struct Draft {
    pub(crate) release: Release,
    pub(crate) notes: Vec<NoteSource>,
}

pub(crate) struct Outline<'a> {
    pub(crate) drafts: Vec<Draft>,
    pub(crate) definitions: Definitions<'a>,
    pub(crate) skipped: Vec<Skipped>,
    pub(crate) oddities: Oddities,
}

pub(crate) fn outline<'a>(source: &'a str, house_style: &HouseStyle) -> Result<Outline<'a>, Error> {
    let none = Definitions::default();
    let mut titles = Titles::new(house_style, &none);
    let Blocks { blocks, definitions, oddities } = scan_blocks(source, 0, &mut |line| titles.test(line));
    let definitions = Definitions::new(&definitions, source.len());
    let mut walker = Walker {
        source,
        titles: Titles::new(house_style, &definitions),
        closed: Vec::new(),
        open: OpenRelease::headless(),
        sections: Sections::default(),
        last: Last::Other,
        item_indent: 0,
        skipped: Vec::new(),
        oddities,
        budget: MAX_NOTES,
    };
    walker.walk(&blocks, 0)?;
    walker.close_release(None);
    let Walker { closed, skipped, mut oddities, .. } = walker;
    let drafts = releases::settle(closed, &mut oddities);
    Ok(Outline { drafts, definitions, skipped, oddities })
}

/// What the previous block turned out to be.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Last {
    ReleaseHeading,
    SectionHeading,
    /// The release's last note, which the next block may go on with.
    Note,
    Other,
}

struct Walker<'a> {
    source: &'a str,
    titles: Titles<'a>,
    closed: Vec<OpenRelease>,
    open: OpenRelease,
    sections: Sections,
    last: Last,
    /// The indent of the last bullet.
    item_indent: usize,
    skipped: Vec<Skipped>,
    oddities: Oddities,
    /// How many more notes and releases there may be.
    budget: usize,
}

impl<'a> Walker<'a> {
    /// `depth` counts the bullets around `blocks`.
    fn walk(&mut self, mut blocks: &[Block], depth: u8) -> Result<(), Error> {
        while let Some((&block, following)) = blocks.split_first() {
            if self.open.draft.release.span.end == 0 {
                self.open.draft.release.span.start = block.span.start;
            }
            let taken = match block.shape {
                Shape::Heading { level, title } => self.heading(block, level, title, following),
                Shape::Title => self.title_line(block, following),
                Shape::Item => self.item(block, depth).map(|()| 0)?,
                Shape::Paragraph | Shape::Quote => self.paragraph(block, following),
                Shape::Table => self.table(block),
                Shape::Code => self.stray(block, Content::Code),
                Shape::Hidden(content) => {
                    self.skipped.push(Skipped { content, span: block.span });
                    0
                }
            };
            if self.budget == 0 {
                return Err(Error::TooManyNotes);
            }
            let end = blocks[taken].span.end;
            let span = &mut self.open.draft.release.span;
            if !matches!(block.shape, Shape::Hidden(_)) {
                span.end = span.end.max(end);
            }
            blocks = &following[taken..];
        }
        Ok(())
    }

    fn text(&self, span: Span) -> &'a str {
        &self.source[span.range()]
    }

    fn add_note(&mut self, span: Span, form: Form) {
        if self.budget > 0 {
            self.budget -= 1;
            let section = self.sections.current();
            self.open.draft.notes.push(NoteSource { span, section, form });
            self.last = Last::Note;
        }
    }

    /// The note that the previous block belongs to.
    fn last_note(&self) -> Option<&NoteSource> {
        self.open.draft.notes.last().filter(|_| self.last == Last::Note)
    }

    fn extend_note(&mut self, span: Span) {
        if let Some(note) = self.open.draft.notes.last_mut() {
            note.span.end = span.end;
        }
    }

    fn skip(&mut self, span: Span, content: Content) {
        self.skipped.push(Skipped { content, span });
        self.last = Last::Other;
    }

    /// Code, markup or data: part of the note that leads up to it, or else skipped.
    fn stray(&mut self, block: Block, content: Content) -> usize {
        let is_set_apart = matches!(block.shape, Shape::Code | Shape::Table);
        let is_wanted = self.last_note().is_some_and(|note| {
            let is_prose = matches!(note.form, Form::Topic | Form::Prose | Form::Intro)
                || note.section.breaking.is_some();
            let is_announced =
                self.text(note.span).ends_with(':') && (is_set_apart || self.open.setting.is_some());
            is_announced
                || is_prose && (is_set_apart || content != Content::Markup && self.open.setting.is_some())
        });
        if is_wanted {
            self.extend_note(block.span);
        } else if is_set_apart
            && self.last == Last::SectionHeading
            && self.sections.any(|_, meaning| meaning.breaking || meaning.cautions)
        {
            // A diff or a command may be all that "Breaking changes" or "Upgrade steps" holds.
            self.add_note(block.span, Form::Prose);
        } else {
            self.skip(block.span, content);
        }
        0
    }
}
