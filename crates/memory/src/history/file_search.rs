//! Finds the conversations that read or changed a file.

use afore_model::Result;
use afore_search::{Found, Request, Results, Snippet};
use afore_store::{FileMention, Store};
use rustc_hash::FxHashMap;

use crate::context::Context;

/// The tool calls that named `file`, newest first.
pub(super) fn mentions_of(context: &Context, file: &str) -> Result<Vec<FileMention>> {
    let typed = file.trim().replace('\\', "/");
    let typed = if typed.starts_with("~/") || typed.starts_with("../") {
        context.environment.absolute(typed.as_ref()).to_string_lossy().replace('\\', "/")
    } else {
        typed
    };
    let name = typed.rsplit('/').next().unwrap_or_default();
    let mut mentions = Vec::new();
    for mention in context.store.file_mentions(name)? {
        if ends_with(&absolute_path(&context.store, &mention)?, &typed) {
            mentions.push(mention);
        }
    }
    Ok(mentions)
}

/// One hit for each conversation, newest first: its last change to the file, or else its last read.
pub(super) fn conversations_about(context: &Context, file: &str, request: &Request) -> Result<Results> {
    let (mut picked, mut slots): (Vec<FileMention>, _) = (Vec::new(), FxHashMap::default());
    for mention in mentions_of(context, file)? {
        if request.filter.accepts(mention.item.row, &mention.item.facets) {
            match *slots.entry(mention.item.facets.thread).or_insert(picked.len()) {
                slot if slot == picked.len() => picked.push(mention),
                slot if mention.changed && !picked[slot].changed => picked[slot] = mention,
                _ => {}
            }
        }
    }
    let found = picked.iter().skip(request.offset).take(request.limit).map(|FileMention { item, .. }| {
        let body = context.store.body(item)?;
        Ok(Found {
            item: *item,
            snippet: Snippet::opening(&body.text()),
            body,
            score: 1.0,
            confidence: 1.0,
            signals: None,
            copies: 0,
        })
    });
    Ok(Results {
        found: found.collect::<Result<_>>()?,
        more: picked.len() > request.offset + request.limit,
        ..Results::default()
    })
}

/// A call may give a path relative to its session's working directory.
fn absolute_path(store: &Store, mention: &FileMention) -> Result<String> {
    let session = store.session_of(mention.item.facets.thread)?.filter(|_| !mention.path.starts_with('/'));
    let session = session.map(|row| store.body_as::<afore_model::Session>(&row.item)).transpose()?;
    Ok(match session.and_then(|session| session.cwd) {
        Some(cwd) => format!("{}/{}", cwd.replace('\\', "/"), mention.path),
        None => mention.path.clone(),
    })
}

/// Whether the last components of `path` are those of `ending`.
fn ends_with(path: &str, ending: &str) -> bool {
    fn components(path: &str) -> Vec<&str> {
        let mut components = Vec::new();
        for component in path.split('/') {
            match component {
                "" | "." => {}
                ".." => drop(components.pop()),
                name => components.push(name),
            }
        }
        components
    }
    components(path).ends_with(&components(ending))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn paths_match_by_whole_components() {
        assert!(
            ends_with("/code/api/src/db.rs", "./src/db.rs")
                && ends_with("/code/api/tests/../src/db.rs", "api/src/db.rs")
        );
        assert!(
            !ends_with("/code/api/mysrc/db.rs", "src/db.rs") && !ends_with("/code/api/src/db.rs", "/other/src/db.rs")
        );
    }
}
