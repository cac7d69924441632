//! Trains the model that infers a note's kind and whether it breaks something. See `docs/model.md`.

mod calibrate;
mod corpus;
mod fit;
mod folds;
mod labels;
mod optimise;
mod surroundings;
mod validate;

use std::error::Error;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::ExitCode;

const USAGE: &str = "\
Usage: npm run train -- [--corpus DIR] [--check | --validate [--predictions FILE]]

Writes weights.bin and calibration.in in src/model, from the corpus's training split.

  --corpus DIR        Where the corpus is. Default: ../shared/corpus
  --check             Write nothing, and fail if the committed files differ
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
    let folds = folds::train(&notes);
    let trials = folds::trials(&notes, &folds);
    let calibration = calibrate::calibrate(&trials);
    if validate || predictions.is_some() {
        println!("{calibration:?}");
        validate::report(&trials, &calibration, predictions.as_deref())?;
        return surroundings::report(&corpus, &folds, &calibration);
    }
    let weights = fit::train(&notes.iter().collect::<Vec<_>>()).0;
    let calibration = format!("// Written by `npm run train`.\n{calibration:#?}\n");
    for (file, bytes) in [("weights.bin", &weights[..]), ("calibration.in", calibration.as_bytes())] {
        let path = root.join("src/model").join(file);
        if !check {
            fs::write(path, bytes)?;
        } else if fs::read(path)? != bytes {
            return Err(format!("{file} is out of date; run `npm run train`").into());
        }
    }
    println!("{} the model, from {} notes", if check { "Reproduced" } else { "Wrote" }, notes.len());
    Ok(())
}
