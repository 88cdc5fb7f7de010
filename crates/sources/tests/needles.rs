//! Public files of every source, each with words that must be found under their speaker.
//!
//! The files are other people's, and are not in this repository. `AFORE_SHARED` names the folder that has `formats/`,
//! and `NEEDLES=a,b` limits the test to some sources.

use std::collections::HashMap;
use std::path::{Path, PathBuf};
use std::{env, fs};

use afore_files::RealPath;
use afore_model::{Id, Role};
use afore_sources::{Entry, SessionInfo, discover, oldest_first, read_noting_drift};
use serde::Deserialize;

#[derive(Deserialize)]
struct Expected {
    files: Vec<Sample>,
}

#[derive(Deserialize)]
struct Sample {
    source: String,
    file: PathBuf,
    needles: Vec<Needle>,
}

#[derive(Deserialize)]
struct Needle {
    role: Role,
    needle: String,
}

/// What an import of `path` holds. A second one, from the cursors or from the start, must add nothing.
fn import(path: &Path, faults: &mut Vec<String>) -> HashMap<Id, (SessionInfo, Entry)> {
    let (mut sources, mut entries) = (discover(path, None).unwrap().sources, HashMap::new());
    oldest_first(&mut sources);
    for source in &sources {
        let mut fault = |what: String| faults.push(format!("{}: {what}", source.path.display()));
        let first = read_noting_drift(source, None, &mut |chunk| {
            entries.extend(chunk.entries.into_iter().map(|entry| (entry.key, (chunk.session.clone(), entry))));
            Ok(())
        });
        let Ok((outcome, drift)) = first.inspect_err(|error| fault(error.message.clone())) else { continue };
        outcome.warnings.into_iter().chain(outcome.barren).for_each(&mut fault);
        drift.kinds.keys().for_each(|kind| fault(format!("the words in {kind} were left out")));
        for cursor in [Some(&outcome.cursor[..]).filter(|cursor| !cursor.is_empty()), None] {
            let again = read_noting_drift(source, cursor, &mut |chunk| {
                let is_new = |entry: &Entry| !entries.contains_key(&entry.key);
                chunk.entries.iter().any(is_new).then(|| fault("a second read added to it".into()));
                Ok(())
            });
            again.unwrap();
        }
    }
    entries
}

#[test]
#[ignore = "needs ../shared"]
fn every_needle_is_under_its_speaker_and_source_and_a_second_import_adds_nothing() {
    let above = Path::new(env!("CARGO_MANIFEST_DIR")).ancestors().map(|folder| folder.join("shared"));
    let mut folders = env::var_os("AFORE_SHARED").map(PathBuf::from).into_iter().chain(above);
    let samples = folders.find_map(|shared| shared.join("formats/samples").real_path().ok()).expect("no ../shared");
    let mut expected: Expected = serde_json::from_slice(&fs::read(samples.join("expected.json")).unwrap()).unwrap();
    if let Ok(wanted) = env::var("NEEDLES") {
        expected.files.retain(|sample| wanted.split(',').any(|source| source == sample.source));
    }
    let (mut faults, mut count) = (Vec::new(), 0);
    let all = import(&samples, &mut Vec::new());
    for Sample { source, file, needles } in &expected.files {
        let folder = samples.join(file.iter().take(2).collect::<PathBuf>());
        let (by_folder, by_file) = (import(&folder, &mut faults), import(&samples.join(file), &mut faults));
        for Needle { role, needle } in needles {
            let is_in = |entries: &HashMap<Id, (SessionInfo, Entry)>| {
                entries.values().any(|(session, entry)| {
                    // A subagent's task is labelled as the user's, but its parent wrote it, and afore says so.
                    let is_task = session.parent.is_some() && *role == Role::User;
                    let speaker = if is_task { Role::Assistant } else { *role };
                    session.harness.name() == source && entry.role == speaker && entry.text.contains(needle)
                })
            };
            for (way, entries) in [("its folder", &by_folder), ("the file", &by_file), ("all samples", &all)] {
                if !is_in(entries) {
                    faults.push(format!("{}: {way} has no {needle:?} by {role} of {source}", file.display()));
                }
            }
            count += 1;
        }
    }
    println!("{count} needles in {} files", expected.files.len());
    assert!(count > 0 && faults.is_empty(), "{}", faults.join("\n"));
}
