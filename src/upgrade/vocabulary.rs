//! The words that tell no change from another.

use crate::text::lexicon::Lexicon;

/// A note of nothing but these, such as "Update dependencies", may stand for a different change each time.
pub(super) static STOCK_WORDS: Lexicon<(), 512> = Lexicon::new(&[(
    (),
    "a an the and or of to in on for with some several various many few more other all misc miscellaneous
     minor small general internal no none na n nothing not any this is are was were new latest
     add added adds update updated updates updating upgrade upgraded upgrades bump bumped bumps fix fixed fixes
     improve improved improves improvement improvements change changed changes remove removed refactor
     refactored refactoring clean cleanup cleanups up tweak tweaks enhancements optimizations
     dependency dependencies deps dev package packages module modules version versions only release upstream
     bug bugs bugfix bugfixes issue issues typo typos crash crashes panic regression memory leak leaks race
     condition potential possible error errors warning warnings security vulnerability performance stability
     doc docs documentation readme changelog translation translations test tests ci build code lint chore
     maintenance",
)]);

/// How the verbs of a dependency's update start.
pub(super) const UPDATE_STEMS: &[&str] = &["bump", "updat", "upgrad"];
