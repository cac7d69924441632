//! Reads a table of old names and what takes their place.

use alloc::vec::Vec;

use super::samples::{Samples, Side};
use super::wanted::{Effect, Wanted};
use crate::language::Reader;
use crate::markup::block::line::is_grid_border;

/// The code in the first column, if its head says that it is from before.
pub(super) fn old_names(source: &str, reader: &mut Reader) -> Vec<Wanted> {
    let (mut all, mut is_old) = (Vec::new(), None);
    for line in source.lines().map(str::trim_ascii).filter(|line| !is_grid_border(line)) {
        let mut cells = line.strip_prefix('|').unwrap_or_default().split('|').map(str::trim_ascii);
        let Some((old, new)) = cells.next().zip(cells.next()) else {
            is_old = None;
            continue;
        };
        let read_head = || {
            let mut captions = Samples::default();
            captions.caption(old, reader) == Some(Side::Before)
                && captions.caption(new, reader) != Some(Side::Before)
        };
        if *is_old.get_or_insert_with(read_head) && old != new {
            all.extend(Wanted::read(
                old.strip_prefix('`').unwrap_or_default().trim_start_matches('`'),
                Effect::Retired,
                None,
            ));
        }
    }
    all
}
