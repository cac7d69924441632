//! The headings that stand open above the current note.

use alloc::{rc::Rc, string::String, sync::Arc, vec::Vec};

use super::meaning::{Meaning, Purpose};
use crate::types::{Kind, Span};

/// A heading's rank is its level. Those that have no heading syntax rank below Markdown's six.
pub(super) mod rank {
    /// The level to which Renovate lowers headings.
    pub(super) const FLATTENED: u8 = 5;
    /// `BUG FIXES:` or `**Bug fixes**`.
    pub(in crate::outline) const LOUD_LABEL: u8 = 7;
    /// `Bug fixes:`.
    pub(in crate::outline) const LABEL: u8 = 8;
    /// A sentence that leads into a list.
    pub(in crate::outline) const LEAD_IN: u8 = 9;
    /// A bullet that only names a category or a component; one more for each level of nesting.
    pub(in crate::outline) const GROUP: u8 = 10;
    /// What a column says of one row of a table.
    pub(in crate::outline) const ROW: u8 = u8::MAX;
}

/// What the headings above a note declare, shared by all the notes under them.
#[derive(Default)]
pub(crate) struct Section {
    pub(crate) path: Arc<[String]>,
    pub(crate) kind: Option<Kind>,
    /// Indices into `path`.
    pub(crate) breaking: Option<usize>,
    pub(crate) caution: Option<usize>,
    pub(crate) security: Option<usize>,
    pub(crate) component: Option<usize>,
    /// The sentences that lead into the list, further in than any heading that gives a kind.
    pub(crate) sentences: Vec<usize>,
    pub(crate) known_issues: bool,
}

struct Open {
    rank: u8,
    title: String,
    meaning: Meaning,
    /// It had no notes of its own, so it covers the components that are set at its rank.
    covers_peers: bool,
    has_items: bool,
    /// Its heading, if that declares a break and no note has been put under it yet.
    mark: Option<Span>,
}

/// Which list of a generated "Dependencies" section is being read.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(super) enum ModuleList {
    #[default]
    None,
    Unnamed,
    Added,
    Changed,
    Removed,
    Unchanged,
}

#[derive(Default)]
pub(super) struct Sections {
    open: Vec<Open>,
    current: Option<Rc<Section>>,
    pub(super) modules: ModuleList,
}

impl Sections {
    pub(super) fn push(&mut self, rank: u8, title: String, meaning: Meaning, heading: Span) {
        self.close_peers(rank, true);
        self.modules = match (meaning.kind, self.modules) {
            (Some(Kind::Dependency), _) => ModuleList::Unnamed,
            (_, ModuleList::None) => ModuleList::None,
            _ if meaning.words != 1 => ModuleList::None,
            (Some(Kind::Feature), _) => ModuleList::Added,
            (Some(Kind::Change), _) => ModuleList::Changed,
            (Some(Kind::Removal), _) => ModuleList::Removed,
            _ if title.eq_ignore_ascii_case("unchanged") => ModuleList::Unchanged,
            _ => ModuleList::None,
        };
        let mark = meaning.breaking.then_some(heading);
        self.open.push(Open { rank, title, meaning, covers_peers: false, has_items: false, mark });
        self.current = None;
    }

    /// Closes what a heading of `rank` ends, allowing for levels that are a slip. `follows_heading` says that the
    /// innermost section is still empty.
    pub(super) fn close_before(&mut self, rank: u8, meaning: Meaning, follows_heading: bool) {
        let is_benign = matches!(
            meaning.kind,
            Some(Kind::Feature | Kind::Fix | Kind::Docs | Kind::Chore | Kind::Performance)
        ) && !meaning.breaking;
        // Renovate sets all headings at one level, so that only their words show where a section ends.
        let may_be_inside = follows_heading || rank == rank::FLATTENED;
        let is_part = !meaning.is_category
            || may_be_inside && matches!(meaning.kind, Some(Kind::Removal | Kind::Change))
            || rank == rank::FLATTENED && meaning.kind == Some(Kind::Dependency) && meaning.words > 1;
        self.close_if(|open| open.rank > rank);
        if let Some(last) = self.open.last_mut().filter(|last| last.meaning.is_category) {
            last.covers_peers |= may_be_inside
                && last.rank == rank
                && !last.has_items
                && (last.meaning.breaking || last.meaning.security);
        }
        self.close_peers(rank, is_part && !is_benign && meaning.words > 0);
        // "Bug fixes" after a list of breaking changes is no part of it.
        if is_benign && meaning.is_category && rank < rank::LOUD_LABEL {
            self.close_if(|open| open.meaning.breaking && open.has_items);
        }
    }

    fn close_peers(&mut self, rank: u8, is_covered: bool) {
        self.close_if(|open| open.rank > rank || open.rank == rank && !(is_covered && open.covers_peers));
    }

    fn close_if(&mut self, test: impl Fn(&Open) -> bool) {
        while self.open.pop_if(|open| test(open)).is_some() {
            self.current = None;
        }
    }

    /// The headings whose mark of a break a new note is the first to take on.
    pub(super) fn take_marks(&mut self) -> impl Iterator<Item = Span> {
        self.open.iter_mut().filter_map(|open| open.mark.take())
    }

    pub(super) fn note_item(&mut self) {
        if let Some(last) = self.open.last_mut() {
            last.has_items = true;
        }
    }

    /// Closes the headings of `rank` and below.
    pub(super) fn close(&mut self, rank: u8) {
        self.close_if(|open| open.rank >= rank);
        if rank == 0 {
            self.modules = ModuleList::None;
        }
    }

    pub(super) fn is_empty(&self) -> bool {
        self.open.is_empty()
    }

    pub(super) fn innermost_rank(&self) -> Option<u8> {
        self.open.last().map(|open| open.rank)
    }

    pub(super) fn any(&self, test: impl Fn(u8, &Meaning) -> bool) -> bool {
        self.open.iter().any(|open| test(open.rank, &open.meaning))
    }

    /// A category of notes ends a list of people or files, even where it is set below it.
    pub(super) fn purpose(&self) -> Purpose {
        let deciding = |open: &&Open| {
            let meaning = open.meaning;
            meaning.purpose != Purpose::Notes
                || meaning.is_category
                || meaning.kind.is_some()
                || meaning.breaking
        };
        self.open.iter().rev().find(deciding).map_or(Purpose::Notes, |open| open.meaning.purpose)
    }

    pub(super) fn current(&mut self) -> Rc<Section> {
        let (open, modules) = (&self.open, self.modules);
        self.current.get_or_insert_with(|| Rc::new(declared_by(open, modules))).clone()
    }
}

fn declared_by(open: &[Open], modules: ModuleList) -> Section {
    let mut section =
        Section { path: open.iter().map(|open| open.title.clone()).collect(), ..Section::default() };
    for (index, Open { rank, meaning, .. }) in open.iter().enumerate() {
        let is_group = *rank >= rank::GROUP;
        // A "Docs" bullet under "Bug fixes" names the component that was fixed.
        let is_area = matches!(
            meaning.kind,
            Some(Kind::Docs | Kind::Chore | Kind::Dependency | Kind::Performance | Kind::Security)
        );
        let is_component = is_group
            && (!meaning.is_category
                || meaning.purpose == Purpose::Downloads
                || is_area && section.kind.is_some());
        let in_module_list = section.kind == Some(Kind::Dependency)
            && !matches!(modules, ModuleList::None | ModuleList::Unnamed);
        if is_component {
            section.component = Some(index);
        } else if in_module_list {
            // "Added" speaks of modules here, and says nothing of a note that strays in.
            section.kind = None;
        } else if meaning.kind.is_some() && !section.known_issues {
            section.kind = meaning.kind;
        }
        if meaning.kind.is_some() {
            section.sentences.clear();
        } else if *rank >= rank::LOUD_LABEL && !meaning.is_category && meaning.words > 2 {
            section.sentences.push(index);
        }
        section.known_issues |= meaning.purpose == Purpose::KnownIssues;
        section.breaking = section.breaking.or(meaning.breaking.then_some(index));
        // A category further in, such as "Bug fixes", speaks for itself.
        section.caution =
            if meaning.cautions { Some(index) } else { section.caution.filter(|_| meaning.kind.is_none()) };
        section.security = section.security.or(meaning.security.then_some(index));
    }
    section
}
