//! Reads the labelled notes. Rows of the test split are dropped here, so nothing else can see them.

use std::collections::BTreeMap;
use std::fs;
use std::path::Path;

use changelens::Kind::{self, *};
use changelens::training::{self, Input};
use serde::Deserialize;

use crate::Result;

/// Our own, model-labelled notes: a `# kind` line, then that kind's notes, one to a line.
const WRITTEN: &str = include_str!("../notes.txt");

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Debug)]
pub enum Source {
    /// Projects that mark their breaking changes.
    Wide,
    /// Projects chosen for their formats. Many mark no breaking change, so "not breaking" says little.
    Projects,
    Kubernetes,
    Commits,
    Written,
}

pub struct Note {
    pub source: Source,
    pub project: String,
    /// The Kubernetes release; empty elsewhere.
    pub release: String,
    pub text: String,
    /// The kinds that its label allows. Kubernetes' `cleanup`, for one, allows several.
    pub kinds: Vec<Kind>,
    pub breaking: Option<bool>,
    pub input: Input,
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct Row {
    split: String,
    project: Option<String>,
    release: String,
    #[serde(alias = "group")]
    kind: Option<String>,
    #[serde(alias = "actionRequired")]
    breaking: Option<bool>,
    text: String,
}

impl Note {
    fn new(source: Source, Row { project, release, kind, breaking, text, .. }: Row) -> Result<Self> {
        let kinds = match (source, kind.as_deref()) {
            (_, None) => Vec::new(),
            (Source::Kubernetes, Some("fix")) => vec![Fix, Security],
            (Source::Kubernetes, Some("other")) => {
                vec![Change, Deprecation, Removal, Performance, Docs, Dependency, Chore]
            }
            (_, Some(label)) => vec![serde_json::from_value(label.into())?],
        };
        let project = project.unwrap_or_else(|| format!("{source:?}"));
        Ok(Self { source, project, release, kinds, breaking, input: training::read(&text), text })
    }
}

pub fn load(corpus: &Path) -> Result<Vec<Note>> {
    let mut notes = Vec::new();
    for (source, file) in [
        (Source::Wide, "notes-wide.jsonl"),
        (Source::Projects, "notes-projects.jsonl"),
        (Source::Kubernetes, "notes-kubernetes.jsonl"),
        (Source::Commits, "notes-commits.jsonl"),
    ] {
        for line in read(&corpus.join(file))?.lines() {
            let row: Row = serde_json::from_str(line).map_err(|error| format!("{file}: {error}"))?;
            if row.split == "train" {
                notes.push(Note::new(source, row)?);
            }
        }
    }
    let mut kind = None;
    for line in WRITTEN.lines().filter(|line| !line.is_empty()) {
        match line.strip_prefix("# ") {
            Some(label) => kind = Some(label.to_owned()),
            None => {
                let row = Row { kind: kind.clone(), text: line.into(), ..Row::default() };
                notes.push(Note::new(Source::Written, row)?);
            }
        }
    }
    Ok(notes)
}

pub fn read(path: &Path) -> Result<String> {
    Ok(fs::read_to_string(path).map_err(|error| format!("{}: {error} (see --corpus)", path.display()))?)
}

/// For each note, how many of `notes` are in its `group`.
pub fn group_sizes<'a, G: Ord>(notes: &[&'a Note], group: impl Fn(&'a Note) -> G) -> Vec<f32> {
    let mut sizes = BTreeMap::new();
    for note in notes {
        *sizes.entry(group(note)).or_insert(0.0) += 1.0;
    }
    notes.iter().map(|note| sizes[&group(note)]).collect()
}
