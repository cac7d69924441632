//! The part that a name plays in its clause: subject, object or list item.

use super::clauses::{Clause, Focus, REACH, Reader};
use super::facts::{Facts, List, said};
use super::forms::{Form, version_stage};
use super::mentions::Mention;
use super::nouns::subject_type;
use super::vocabulary::{Act, Cue, Noun};
use crate::text::scan::find_byte;
use crate::text::words::gap;
use crate::types::SubjectType;

impl Reader<'_> {
    pub(super) fn name(&mut self, starts_item: bool) {
        let number = self.next_mention;
        self.next_mention += 1;
        let words = self.mentions[number].words.clone();
        let after = self.tokens.after_nouns(words.end);
        self.follow_arrow(number);
        if self.starts_clause(words.start, after) {
            self.clause = Clause::default();
        }
        self.repeat_verb(number, after);
        if let Some(list) = self.clause.open_list {
            return self.join(list, number);
        }
        let list = self.reading.lists.len();
        self.reading.lists.push(List { first: number, ..List::default() });
        self.clause.open_list = Some(list);
        self.join(list, number);
        self.follow_lead(list, starts_item, after);
        let subject_type = subject_type(self.tokens, &self.mentions[number]);
        if subject_type == SubjectType::FeatureGate {
            self.topic_by_type[subject_type as usize] = Some(list);
        }
        if !self.take_as_replacement(list, subject_type, after) {
            self.take_as_focus(list, subject_type, after);
        }
    }

    /// In "removed `a`, and `b` is new" the list ends before `b`.
    /// In "deprecated `a` and `b` are removed" it does not.
    fn starts_clause(&self, start: usize, after: Option<Cue>) -> bool {
        let clause = &self.clause;
        let has_own_verb = matches!(
            after,
            Some(
                Cue::Be
                    | Cue::Will
                    | Cue::Modal
                    | Cue::Now
                    | Cue::Verb(Act::Promote)
                    | Cue::Participle(Act::Promote)
            )
        );
        has_own_verb
            && clause.has_verb
            && clause.act != Some(Act::Deprecate)
            && clause.pending.is_none_or(|verb| verb.act != Act::Deprecate)
            && (self.tokens.follows(start, gap::COMMA | gap::COLON) || clause.open_list.is_some())
    }

    fn join(&mut self, list: usize, number: usize) {
        let (form, noun) = (self.first_of(list).form, self.first_of(list).noun);
        let mention = &mut self.mentions[number];
        mention.list = list;
        if mention.form == form {
            mention.noun = mention.noun.or(noun);
        }
        self.reading.lists[list].length += 1;
        self.reading.lists[list].has_api |= matches!(mention.form, Form::Api | Form::Version);
    }

    /// Gives an item what its lead line says.
    fn follow_lead(&mut self, list: usize, mut is_item: bool, after: Option<Cue>) {
        let clause = &self.clause;
        let is_announced = self.unclaimed.says_following && self.unclaimed.facts.said != 0;
        if is_announced && clause.pending.is_none() && clause.offer.is_none() && after.is_none() {
            (self.lead, is_item) = (self.unclaimed, true);
        }
        // Of the item "widgets under `apps/v1beta1`", what goes is the version.
        let is_first_api = self.reading.lists[list].has_api && core::mem::take(&mut self.item_lacks_api);
        if is_first_api && !clause.has_verb && clause.after_preposition && self.lead.noun == Some(Noun::Api) {
            if let Focus::Names(kinds) = clause.focus {
                self.reading.lists[kinds].lead = Facts::default();
            }
            is_item = true;
        }
        let stands_alone = matches!(after, None | Some(Cue::And | Cue::Name));
        if is_item && (self.lead.says_following || stands_alone) {
            self.reading.lists[list].lead = self.lead.facts;
            let first = &mut self.mentions[self.reading.lists[list].first];
            first.noun = first.noun.or(self.lead.noun);
            if self.lead.facts.said & said::RETIRED != 0 {
                self.retired = Some(list);
            }
        }
    }

    fn take_as_focus(&mut self, list: usize, subject_type: SubjectType, after: Option<Cue>) {
        let mut facts = Facts::from(core::mem::take(&mut self.clause.adjectives));
        let mention = self.first_of(list);
        let start = mention.words.start;
        if self.clause.after_aspect || self.is_modifier(mention, after) {
            self.clause.pending = None;
            return;
        }
        facts.said |= self.stage_promoted_to(mention);
        if let Some(verb) = self.clause.pending.take().filter(|verb| start - verb.word <= REACH) {
            facts.add(verb.facts);
            if self.clause.says_default && verb.act == Act::Change {
                facts.said |= said::NEW_DEFAULT;
            }
            self.reading.lists[list].replacement = self.clause.successor.take();
            (self.unclaimed.facts, self.clause.act) = (Facts::default(), Some(verb.act));
        } else if !self.is_subject(start, subject_type) {
            return self.tell(list, facts);
        } else if self.is_left_to_heading(list, after) {
            facts.said |= core::mem::take(&mut self.heading);
        }
        (self.clause.focus, self.clause.strays, self.clause.after_preposition) =
            (Focus::Names(list), 0, false);
        if !self.clause.is_unreal {
            (self.topic, self.topic_by_type[subject_type as usize]) = (Some(list), Some(list));
        }
        self.tell(list, facts);
    }

    /// The note opens with these names and has no verb for them.
    fn is_left_to_heading(&self, list: usize, after: Option<Cue>) -> bool {
        let is_scope = self.tokens.follows(self.first_of(list).words.end, gap::COLON)
            && self.first_of(list).words.end < self.tokens.len()
            && self.first_of(list).form != Form::Flag;
        let has_verb = matches!(
            after,
            Some(
                Cue::Be
                    | Cue::Will
                    | Cue::Modal
                    | Cue::Now
                    | Cue::Verb(_)
                    | Cue::Participle(_)
                    | Cue::Unknown
            )
        );
        self.sentence_start == 0 && self.retired.is_none() && !self.clause.is_unreal && !is_scope && !has_verb
    }

    /// The name only describes something else: "the `x` warning", "add WidgetCloud discovery",
    /// "add support for WidgetCloud".
    fn is_modifier(&self, mention: &Mention, after: Option<Cue>) -> bool {
        let may_be_product = !mention.is_evident() && mention.noun.is_none() && mention.form != Form::Version;
        let is_supported = self.tokens.previous(mention.words.start) == Cue::Of && !mention.is_code;
        let precedes_word = matches!(after, Some(Cue::Unknown | Cue::Generic | Cue::Product | Cue::Support));
        after == Some(Cue::Aspect) && self.tokens.cue(mention.words.end) == Cue::Aspect
            || may_be_product
                && self
                    .clause
                    .pending
                    .is_some_and(|verb| is_supported || precedes_word && verb.act != Act::Promote)
    }

    /// The stage of the version in "promoted to `batch/v1`".
    fn stage_promoted_to(&self, mention: &Mention) -> u16 {
        if self.clause.act != Some(Act::Promote)
            || self.tokens.previous(mention.words.start) != Cue::To
            || mention.form != Form::Api
        {
            return 0;
        }
        let name = &self.tokens.note.text[mention.name.clone()];
        version_stage(&name[find_byte(name, b'/').map_or(0, |slash| slash + 1)..])
            .map_or(0, |stage| stage.said())
    }

    fn is_subject(&self, start: usize, subject_type: SubjectType) -> bool {
        let rival = match self.clause.focus {
            Focus::Names(list) => Some(self.first_of(list)),
            _ => None,
        };
        let is_unrivalled = rival.is_none_or(|rival| {
            !rival.is_evident()
                && (rival.noun.is_none() || rival.form == Form::Kebab && rival.noun != Some(Noun::Flag))
        });
        let outranks = match subject_type {
            // What goes in "CronJob in `batch/v1beta1` is removed" is the version.
            SubjectType::Api => {
                self.clause.noun != Some(Noun::Member)
                    && (is_unrivalled || rival.is_some_and(|rival| rival.form == Form::UpperCamel))
            }
            // "Logging in via the `--x` flag is removed."
            SubjectType::Flag => {
                rival.is_none() && (1..3).any(|back| self.tokens.spelling(start.wrapping_sub(back)) == "via")
            }
            _ => false,
        };
        !self.clause.has_verb && (outranks || is_unrivalled && !self.clause.after_preposition)
    }
}

#[cfg(test)]
mod tests {
    use crate::subjects::examples::{check, check_filed_as};
    use crate::types::Kind;

    #[test]
    fn a_heading_speaks_for_a_note_that_has_no_verb() {
        check_filed_as(
            Some(Kind::Removal),
            &[
                ("`parse`", "Symbol parse Removed"),
                ("The deprecated `--a` and `--b` flags of the proxy.", "Flag --a Removed, Flag --b Removed"),
                ("Support for `--a`. Use `--b`.", "Flag --a Removed >--b, Flag --b"),
                ("`row_cache`: the `--a` flag", "Symbol row_cache, Flag --a Removed"),
                ("The old mode. See `--a`.", "Flag --a"),
                ("Caching in `read_rows`.", "Symbol read_rows"),
                ("`--a` is now required.", "Flag --a"),
            ],
        );
        check_filed_as(
            Some(Kind::Deprecation),
            &[("`--a` in favor of `--b`", "Flag --a Deprecated >--b, Flag --b")],
        );
    }

    #[test]
    fn a_list_shares_one_fate() {
        check(&[
            (
                "Removed `--a`, `--b`, and the `--c` flag.",
                "Flag --a Removed, Flag --b Removed, Flag --c Removed",
            ),
            (
                "Removed `--a` from the server and `--b` from the client.",
                "Flag --a Removed, Flag --b Removed",
            ),
            ("Removed `--a`, and `--b` is now quicker.", "Flag --a Removed, Flag --b"),
            ("Added `--a` and deprecated `--b`.", "Flag --a Added, Flag --b Deprecated"),
            ("`--a` is deprecated and `--b` is removed.", "Flag --a Deprecated, Flag --b Removed"),
            ("Removed `--a` (`-x`) and `--b`.", "Flag --a Removed, Flag -x Removed, Flag --b Removed"),
        ]);
    }

    #[test]
    fn an_api_version_goes_and_its_kinds_stay() {
        check(&[
            (
                "The following APIs are no longer served:\n- `widgets` under `apps/v1beta1` - use `apps/v1` instead",
                "Api apps/v1beta1 Removed >apps/v1, Api apps/v1",
            ),
            (
                "`CronJob` in `batch/v1beta1` is no longer served.",
                "Symbol CronJob, Api batch/v1beta1 Removed",
            ),
            (
                "The `batch/v1beta1` `CronJob` API is removed. Migrate to `batch/v1`.",
                "Api batch/v1beta1 Removed >batch/v1, Symbol CronJob, Api batch/v1",
            ),
            ("The `oldField` field in `batch/v1` is removed.", "Symbol oldField Removed, Api batch/v1"),
            ("The widget API was promoted to `widgets.example.io/v1`.", "Api widgets.example.io/v1 Stable"),
        ]);
    }

    #[test]
    fn what_belongs_to_a_name_can_go_without_it() {
        check(&[
            ("Removed the `--a` warning.", "Flag --a"),
            ("Removed the check for `--a`.", "Flag --a"),
            (
                "Removed the `zone` label from the `queue_depth` metric.",
                "Symbol zone Removed, Metric queue_depth",
            ),
        ]);
    }
}
