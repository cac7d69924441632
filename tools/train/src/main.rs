//! Trains the model that infers a note's kind and whether it breaks something. See `docs/model.md`.

mod breaking;
mod corpus;
mod examples;
mod fit;
mod kinds;
mod model;
mod optimise;
mod validate;

use std::error::Error;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::ExitCode;

const USAGE: &str = "\
Usage: npm run train -- [--corpus DIR] [--check | --validate [--predictions FILE]]

Writes src/classify/model/weights.bin from the corpus's training split.

  --corpus DIR        Where the corpus is. Default: ../shared/corpus
  --check             Write nothing, and fail if the committed weights differ
  --validate          Write nothing, and report on projects and releases left out in turn
  --predictions FILE  Save each left-out note with its verdict, as JSON lines";

type Result<T> = std::result::Result<T, Box<dyn Error>>;

fn main() -> ExitCode {
    match run() {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("train: {error}");
            ExitCode::FAILURE
        }
    }
}

fn run() -> Result<()> {
    use lexopt::Arg::{Long, Short};

    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("../..");
    let mut corpus = root.join("../shared/corpus");
    let (mut check, mut validate, mut predictions) = (false, false, None);
    let mut arguments = lexopt::Parser::from_env();
    while let Some(argument) = arguments.next()? {
        match argument {
            Long("corpus") => corpus = arguments.value()?.into(),
            Long("check") => check = true,
            Long("validate") => validate = true,
            Long("predictions") => predictions = Some(PathBuf::from(arguments.value()?)),
            Long("help") | Short('h') => {
                println!("{USAGE}");
                return Ok(());
            }
            _ => return Err(format!("{}\n\n{USAGE}", argument.unexpected()).into()),
        }
    }

    let notes = corpus::load(&corpus)?;
    if validate || predictions.is_some() {
        return validate::report(&notes, predictions.as_deref());
    }
    let weights = model::Model::train(&notes.iter().collect::<Vec<_>>()).table(breaking::THRESHOLD).0;
    let path = root.join("src/classify/model/weights.bin");
    if !check {
        fs::write(path, weights)?;
    } else if fs::read(path)? != weights {
        return Err("the committed weights are out of date; run `npm run train`".into());
    }
    println!("{} the weights, from {} notes", if check { "Reproduced" } else { "Wrote" }, notes.len());
    Ok(())
}
