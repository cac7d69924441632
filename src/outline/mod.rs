//! Blocks to releases, sections and the places of notes.

mod advisory;
mod bare;
mod breaks;
mod builder;
mod conventions;
mod date;
mod date_line;
mod dependencies;
mod document;
mod draft;
mod examples;
mod headings;
mod history;
mod html;
mod items;
mod meaning;
mod prose;
mod release;
pub(crate) mod sections;
mod tables;
mod titles;
mod unread;
mod words;

use alloc::vec::Vec;

use crate::diagnostics::Diagnostics;
use crate::error::{Error, MAX_NOTES};
use crate::markup::block::{Block, Blocks, Shape, scan_blocks};
use crate::markup::definitions::Definitions;
use crate::options::Options;
use crate::types::{Content, Skipped, Span};
pub(crate) use breaks::report_unflagged;
use builder::{Builder, Last};
use document::Document;
pub(crate) use draft::{Draft, Form, NoteSource};
use release::OpenRelease;
use sections::{Sections, rank};
use titles::Titles;

pub(crate) struct Outline<'a> {
    pub(crate) drafts: Vec<Draft>,
    pub(crate) definitions: Definitions<'a>,
    pub(crate) skipped: Vec<Skipped>,
    pub(crate) diagnostics: Diagnostics,
    /// Text whose mention of a break needs no entry: headings that pass it on to their notes, comments and footnotes.
    pub(crate) accounted: Vec<Span>,
}

pub(crate) fn outline<'a>(source: &'a str, options: &Options) -> Result<Outline<'a>, Error> {
    let house_style = &options.house_style;
    let none = Definitions::default();
    let mut titles = Titles::new(house_style, &none);
    let Blocks { blocks, definitions, diagnostics } = scan_blocks(source, 0, &mut |line| titles.test(line));
    let definitions = Definitions::new(definitions, source);
    let mut out = Builder {
        source,
        titles: Titles::new(house_style, &definitions),
        document: Document { version: options.version.as_deref(), ..Document::default() },
        accounted: Vec::new(),
        closed: Vec::new(),
        open: OpenRelease::default(),
        sections: Sections::default(),
        last: Last::Other,
        item_indent: 0,
        skipped: Vec::new(),
        diagnostics,
        budget: MAX_NOTES,
    };
    walk(&mut out, &blocks, 0)?;
    out.close_release(None);
    let Builder { closed, skipped, mut diagnostics, accounted, .. } = out;
    let drafts = history::settle(closed, &mut diagnostics);
    Ok(Outline { drafts, definitions, skipped, diagnostics, accounted })
}

/// `depth` counts the bullets around `blocks`.
fn walk(out: &mut Builder<'_>, mut blocks: &[Block], depth: u8) -> Result<(), Error> {
    while let Some((&block, following)) = blocks.split_first() {
        if out.open.draft.release.span.end == 0 {
            out.open.draft.release.span.start = block.span.start;
        }
        let taken = match block.shape {
            Shape::Heading { level, title } => headings::heading(out, block, level, title, following),
            Shape::Title => headings::title_line(out, block, following),
            Shape::Item => {
                if let Some(body) = items::item(out, block, following.first(), depth) {
                    let children = scan_blocks(&out.source[..body.end], body.start, &mut |_| None);
                    walk(out, &children.blocks, depth + 1)?;
                    out.sections.close(rank::GROUP + depth);
                    out.last = Last::Other;
                }
                0
            }
            Shape::Paragraph | Shape::Quote => prose::paragraph(out, block, following),
            Shape::Table => tables::table(out, block),
            Shape::Code => {
                unread::report_fenced_release(out, block);
                out.stray(block, Content::Code)
            }
            Shape::Hidden(content) => {
                let is_shown = out.text(block.span).starts_with("<pre");
                out.accounted.extend((!is_shown).then_some(block.span));
                out.skipped.push(Skipped { content, span: block.span });
                0
            }
        };
        if out.budget == 0 {
            return Err(Error::TooManyNotes);
        }
        let end = blocks[taken].span.end;
        let span = &mut out.open.draft.release.span;
        if !matches!(block.shape, Shape::Hidden(_)) {
            span.end = span.end.max(end);
        }
        blocks = &following[taken..];
    }
    Ok(())
}
