//! Reads the labelled notes. Rows of the test split are dropped here, so nothing else can see them.

use std::fs;
use std::path::Path;

use changelens::Kind::{self, *};
use changelens::training::{self, Feature};
use serde::Deserialize;

use crate::Result;
use crate::kinds::{self, Kinds};

/// Our own, model-labelled notes: a `# kind` line, then that kind's notes, one to a line.
const WRITTEN: &str = include_str!("../notes.txt");

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Debug)]
pub enum Source {
    Projects,
    Kubernetes,
    Commits,
    Written,
}

pub struct Note {
    pub source: Source,
    /// The project, or the Kubernetes release.
    pub origin: String,
    pub text: String,
    pub kinds: Option<Kinds>,
    pub breaking: bool,
    pub features: Vec<Feature>,
    /// The kind that the note states outright, however it was filed.
    pub stated: Option<Kind>,
}

impl Note {
    pub fn new(source: Source, origin: &str, text: &str, kinds: Option<Kinds>) -> Self {
        let (features, stated) = training::read(text);
        Self { source, stated, origin: origin.into(), text: text.into(), kinds, breaking: false, features }
    }
}

#[derive(Deserialize)]
struct Row {
    split: String,
    #[serde(alias = "release")]
    project: String,
    #[serde(alias = "group")]
    kind: Option<String>,
    #[serde(alias = "actionRequired")]
    breaking: bool,
    text: String,
}

pub fn load(corpus: &Path) -> Result<Vec<Note>> {
    let mut notes = Vec::new();
    for (source, file) in [
        (Source::Projects, "notes-projects.jsonl"),
        (Source::Kubernetes, "notes-kubernetes.jsonl"),
        (Source::Commits, "notes-commits.jsonl"),
    ] {
        for line in read(&corpus.join(file))?.lines() {
            let row: Row = serde_json::from_str(line).map_err(|error| format!("{file}: {error}"))?;
            if row.split == "train" {
                let kinds = row.kind.map(|label| allowed_kinds(source, &label)).transpose()?;
                notes.push(Note {
                    breaking: row.breaking,
                    ..Note::new(source, &row.project, &row.text, kinds)
                });
            }
        }
    }
    let mut kinds = None;
    for line in WRITTEN.lines().filter(|line| !line.is_empty()) {
        match line.strip_prefix("# ") {
            Some(label) => kinds = Some(allowed_kinds(Source::Written, label)?),
            None => notes.push(Note::new(Source::Written, "", line, kinds)),
        }
    }
    Ok(notes)
}

pub fn read(path: &Path) -> Result<String> {
    Ok(fs::read_to_string(path).map_err(|error| format!("{}: {error} (see --corpus)", path.display()))?)
}

fn allowed_kinds(source: Source, label: &str) -> Result<Kinds> {
    const OTHER: &[Kind] = &[Change, Deprecation, Removal, Performance, Docs, Dependency, Chore];
    Ok(match (source, label) {
        (Source::Kubernetes, "fix") => Kinds::of(&[Fix, Security]),
        (Source::Kubernetes, "other") => Kinds::of(OTHER),
        _ => Kinds::of(&[kinds::named(label).ok_or_else(|| format!("unknown kind: {label}"))?]),
    })
}
