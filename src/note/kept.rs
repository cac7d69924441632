//! A note's plain text with its credits cut out.

use alloc::{string::String, vec::Vec};
use core::ops::Range;

use crate::text::scan::{at, before, offset_of};
use crate::text::words::{Word, gap};

/// A buffer that is reused from note to note.
#[derive(Default)]
pub(super) struct Kept {
    pub(super) text: String,
    /// Each stretch of the whole text that was kept, and where it now starts.
    pieces: Vec<(Range<usize>, usize)>,
}

impl Kept {
    /// Takes `text` less `cuts`, and moves `words` to match.
    pub(super) fn cut_out(
        &mut self,
        text: &str,
        cuts: impl Iterator<Item = Range<usize>>,
        words: &mut Vec<Word>,
    ) {
        let kept = &mut self.text;
        kept.clear();
        self.pieces.clear();
        let (mut from, mut read, mut written) = (0, 0, 0);
        for cut in cuts.chain(core::iter::once(text.len()..text.len())) {
            let mut piece = text[from.min(cut.start)..cut.start].trim_ascii_end();
            if piece.is_empty() {
                from = from.max(cut.end);
                continue;
            }
            // Where a credit stood before a full stop, the sentence may have one already.
            if from > 0
                && piece.starts_with('.')
                && matches!(before(kept, kept.len()), b'.' | 0)
                && matches!(at(piece, 1), 0 | b' ' | b'\n')
            {
                piece = &piece[1..];
            }
            let piece = if kept.is_empty() { piece.trim_ascii_start() } else { piece };
            let start = offset_of(text, piece);
            read += words[read..].iter().take_while(|word| (word.start as usize) < start).count();
            let count = words[read..].partition_point(|word| word.end as usize <= start + piece.len());
            if start != kept.len() || read != written {
                words.copy_within(read..read + count, written);
                for word in &mut words[written..written + count] {
                    let moved = |position: u32| (position as usize - start + kept.len()) as u32;
                    (word.start, word.end) = (moved(word.start), moved(word.end));
                }
            }
            (read, written) = (read + count, written + count);
            self.pieces.push((start..start + piece.len(), kept.len()));
            kept.push_str(piece);
            from = from.max(cut.end);
        }
        words.truncate(written);
        if let Some(first) = words.first_mut() {
            first.gap |= gap::SENTENCE | gap::LINE;
        }
    }

    /// Where what is left of `range` of the whole text now stands.
    pub(super) fn moved(&self, range: Range<usize>) -> Range<usize> {
        let moved = |position: usize| {
            let piece = self.pieces.get(self.pieces.partition_point(|(piece, _)| piece.end <= position));
            piece.map_or(self.text.len(), |(piece, start)| start + position.saturating_sub(piece.start))
        };
        moved(range.start)..moved(range.end)
    }

    /// The lines, from 0, on which these positions of the whole text now stand. They are in order.
    pub(super) fn line_numbers(&self, positions: &[usize]) -> Vec<usize> {
        let (mut line, mut counted) = (0, 0);
        let kept = positions
            .iter()
            .map(|&position| self.moved(position..position + 1))
            .filter(|range| !range.is_empty());
        kept.map(|Range { start, .. }| {
            line += self.text.as_bytes()[counted..start].iter().filter(|&&byte| byte == b'\n').count();
            counted = start;
            line
        })
        .collect()
    }
}
