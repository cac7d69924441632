//! The calls of the npm package. Each runs the core, and writes its result with spans in UTF-16 units.

use changelens::{Entry, Error, Part, Release, SourceFile, UpgradeOptions};

use crate::encode::Encode;
use crate::layout::{self, Judgement};
use crate::request::Request;
use crate::utf16::Utf16Offsets;
use crate::wire::Wire;

/// Each entry is written as soon as it is read, which keeps memory low. A step of the reply is an entry, a
/// release that owns the entries before it, or neither, which ends the steps.
pub(crate) fn parse(request: &Request<'_>, wire: &mut Wire) -> Result<(), Error> {
    let text = request.get("text");
    let offsets = Utf16Offsets::new(text);
    wire.reserve_for(text.len());
    let mut rest = changelens::parse_each(text, &request.parse_options()?, &mut |part| match part {
        Part::Entry(mut entry) => {
            offsets.convert(&mut entry.span);
            Some(entry).encode(wire);
        }
        Part::Release(mut release) => {
            let downloads = release.downloads.iter_mut().map(|download| &mut download.span);
            let spans = downloads.chain(&mut release.heading).chain([&mut release.span]);
            spans.for_each(|span| offsets.convert(span));
            None::<Entry>.encode(wire);
            Some(release).encode(wire);
        }
    })?;
    None::<Entry>.encode(wire);
    None::<Release>.encode(wire);
    let skipped = rest.skipped.iter_mut().map(|skipped| &mut skipped.span);
    let diagnosed = rest.diagnostics.iter_mut().filter_map(|diagnostic| diagnostic.span.as_mut());
    skipped.chain(diagnosed).for_each(|span| offsets.convert(span));
    rest.encode(wire);
    Ok(())
}

pub(crate) fn classify(request: &Request<'_>, wire: &mut Wire) -> Result<(), Error> {
    let (classification, content) = changelens::classify(request.get("text"))?;
    Judgement { classification, content }.encode(wire);
    Ok(())
}

pub(crate) fn upgrade(request: &Request<'_>, wire: &mut Wire) -> Result<(), Error> {
    let files = request.groups("path");
    let files: Vec<_> =
        files.iter().map(|file| SourceFile { path: file.get("path"), text: file.get("file") }).collect();
    let options = UpgradeOptions::new()
        .from(request.get("from"))
        .to(request.get("to"))
        .package(request.get("package"))
        .dependency(request.get("dependency"))
        .uses(request.get("uses"))
        .files(&files);
    let sources = request.groups("source");
    let parse_options = sources.iter().map(Request::parse_options).collect::<Result<Vec<_>, _>>()?;
    let sources: Vec<_> = sources.iter().map(|source| source.get("source")).zip(&parse_options).collect();

    let mut result = changelens::upgrade(&sources, &options)?;
    let offsets: Vec<_> = sources.iter().map(|(text, _)| Utf16Offsets::new(text)).collect();
    for change in &mut result.entries {
        offsets[change.source].convert(&mut change.entry.span);
        change.copies.iter_mut().for_each(|copy| offsets[copy.source].convert(&mut copy.span));
    }
    for warning in &mut result.diagnostics {
        if let (Some(source), Some(span)) = (warning.source, &mut warning.diagnostic.span) {
            offsets[source].convert(span);
        }
    }
    result.encode(wire);
    Ok(())
}

pub(crate) fn release_notes(request: &Request<'_>, wire: &mut Wire) -> Result<(), Error> {
    changelens::release_notes(request.get("text"), Some(request.get("version")))?.encode(wire);
    Ok(())
}

pub(crate) fn check(request: &Request<'_>, wire: &mut Wire) -> Result<(), Error> {
    let text = request.get("text");
    let (mut problems, offsets) =
        (changelens::check(text, &request.parse_options()?)?, Utf16Offsets::new(text));
    problems
        .iter_mut()
        .flat_map(|problem| &mut problem.diagnostic.span)
        .for_each(|span| offsets.convert(span));
    problems.encode(wire);
    Ok(())
}

pub(crate) fn next_version(request: &Request<'_>, wire: &mut Wire) -> Result<(), Error> {
    let text = request.get("text");
    let (mut next, offsets) =
        (changelens::next_version(text, &request.parse_options()?)?, Utf16Offsets::new(text));
    next.entries.iter_mut().for_each(|entry| offsets.convert(&mut entry.span));
    next.encode(wire);
    Ok(())
}

/// Replies 0, 1 or 2 for less, equal or greater.
pub(crate) fn compare_versions(request: &Request<'_>, wire: &mut Wire) -> Result<(), Error> {
    let order = changelens::compare_versions(request.get("a"), request.get("b"));
    wire.number((order as isize + 1) as usize);
    Ok(())
}

/// The build makes the readers in JavaScript from this.
pub(crate) fn describe_layout(_: &Request<'_>, wire: &mut Wire) -> Result<(), Error> {
    layout::describe(wire);
    Ok(())
}
