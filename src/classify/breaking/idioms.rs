//! Set phrases that need no more than a sequence of senses. They are tried where no other rule matches.

use super::{CLAUSE_REACH, Phrase, Place};
use crate::classify::vocabulary::Sense::{self, *};
use crate::classify::vocabulary::set_of;

/// A word with one of these senses, at most so many words on.
type Step = (u8, &'static [Sense]);

const NAMED: &[Sense] = &[Name, Flag, Interface];

/// Each idiom's first word, and the steps from there. Unless that is "now" or "will", it must open its sentence.
const IDIOMS: &[(Sense, &[Step])] = &[
    // "Now takes a `Duration`", "is now async", "is now called `b`", "now has no effect".
    (Now, &[(1, &[Take]), (1, &[Article, Name, Interface, Form])]),
    (Now, &[(2, &[Form])]),
    (Now, &[(1, &[Called]), (2, &[Name, Flag])]),
    (Now, &[(2, &[No]), (1, &[Effect])]),
    // "Now doesn't accept", "will throw", "will result in an error".
    (Now, &[(2, &[Not]), (1, &[Allow, Support, Expose, Return])]),
    (Will, &[(1, &[Throw, Fail])]),
    (Will, &[(2, &[Forbid])]),
    (Will, &[(1, &[Plain, Cause, Return]), (3, &[Error])]),
    // "Will stop working", "Existing tokens will be invalidated".
    (Will, &[(1, &[Stop]), (1, &[Offered])]),
    (Existing, &[(5, &[Will]), (2, &[Fail, Misbehave])]),
    (Legacy, &[(3, &[Will]), (2, &[Fail, Misbehave])]),
    // "Old snapshots cannot be loaded", "Old clients won't work".
    (Legacy, &[(3, &[Cannot])]),
    (Legacy, &[(3, &[Not]), (1, &[Offered])]),
    // "Add a required parameter", "Bump the Node requirement to 18".
    (Add, &[(1, &[Article]), (1, &[Required]), (2, &[Interface])]),
    (Bump, &[(2, &[Platform]), (1, &[Limit])]),
    // "Hide `Dial` from the public API".
    (Hide, &[(4, &[From]), (2, &[Public])]),
    // "Make `turn` async", "Do not export `Dial`".
    (Make, &[(3, NAMED), (2, &[Form, Internal])]),
    (Mark, &[(3, NAMED), (2, &[Form])]),
    (Not, &[(1, &[Expose]), (2, NAMED)]),
    // "Split `a` into `b` and `c`", "Swap the arguments", "Redesign the plugin API".
    (Regroup, &[(2, &[Name]), (3, &[In]), (2, &[Name])]),
    (Reorder, &[(6, &[Interface])]),
    (Redesign, &[(4, &[Interface])]),
    // "Set `strict` by default", "Don't set it by default", "New default for …".
    (Set, &[(8, &[By]), (1, &[Default])]),
    (Not, &[(8, &[By]), (1, &[Default])]),
    (New, &[(1, &[Default]), (2, &[For, Of, Is])]),
    // "Require a name", "Only support Node 18", "Bump required Ruby".
    (Require, &[(2, &[Article, Name, Flag, Interface])]),
    (Need, &[(1, &[Platform]), (1, &[Version, Number])]),
    (Only, &[(1, &[Support])]),
    (Bump, &[(2, &[Required]), (2, &[Platform])]),
    // "Return `Result` from `turn`".
    (Return, &[(2, &[Name]), (1, &[From])]),
];

/// The first words of `IDIOMS`.
pub(super) static OPENERS: [bool; 256] = {
    let (mut set, mut index) = (set_of(&[]), 0);
    while index < IDIOMS.len() {
        set[IDIOMS[index].0 as usize] = true;
        index += 1;
    }
    set
};

pub(super) fn find(at: &Place<'_>) -> Option<Phrase> {
    let sense = at.sense();
    // The "do" of "do not" comes first.
    if !(sense == Now
        || sense == Will && !at.in_addition() && !at.is_aside()
        || sense == Not && at.index == 1
        || at.leads())
    {
        return None;
    }
    let follow = |word, &(reach, senses): &Step| at.reading.ahead(word, reach.into(), senses);
    let mut idioms = IDIOMS.iter().filter(|&&(opener, _)| opener == sense);
    let last = idioms.find_map(|(_, steps)| steps.iter().try_fold(at.index, follow))?;
    let is_excused = at.in_fix()
        || at.in_housekeeping()
        || at.after(1, &[Can])
        || at.before(6, &[Optional, New, Properly, Crash, Message, Test, Docs, Deprecated])
        || at.after(CLAUSE_REACH, &[Deprecated]) && sense == Will;
    (!is_excused).then(|| {
        at.index
            ..at.at(last)
                .onward(usize::from(matches!(at.reading.sense(last), Article | From | For | Of | In)))
                .end
    })
}
