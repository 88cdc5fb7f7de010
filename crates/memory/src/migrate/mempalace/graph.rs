//! Facts, and the tunnels between rooms.

use std::path::{Path, PathBuf};

use afore_model::time::DAY;
use afore_model::{Fact, Former, Id, Link, Result, Time, Topic};
use serde::Deserialize;
use serde::de::DeserializeOwned;
use serde_json::Value;

use crate::migrate::database::{Database, Row, damaged};
use crate::migrate::haul::{Entry, Haul, Home, modified};

/// The first instant at which a fact with this `valid_to` no longer holds. A date includes its whole day, in UTC.
pub fn fact_end(valid_to: &str) -> Option<Time> {
    Time::parse(valid_to).map(|time| if valid_to.contains(':') { time } else { Time(time.0 + DAY) })
}

pub fn read_facts(files: &[PathBuf], haul: &mut Haul) -> Result<()> {
    for file in files {
        let Some(database) = Database::open(file)? else { continue };
        database.require("entities", &["id", "name"])?;
        database.require("triples", &["id", "subject", "predicate", "object", "valid_from", "valid_to"])?;
        haul.expect(&["facts"]);
        let sql = "SELECT t.*, s.name AS subject_name, o.name AS object_name FROM triples t
                   LEFT JOIN entities s ON s.id = t.subject LEFT JOIN entities o ON o.id = t.object ORDER BY t.rowid";
        database.each(sql, |row| read_fact(row, modified(file), haul))?;
        let sql =
            "SELECT * FROM entities WHERE id NOT IN (SELECT subject FROM triples UNION SELECT object FROM triples)";
        database.each(sql, |row| haul.report.leave_one("entities", &row.text("name"), "No fact mentions them."))?;
        database.each("SELECT * FROM entities", |row| {
            if row.get("properties").is_some_and(|properties| properties != "{}") {
                haul.report.leave_one(
                    "properties of entities",
                    &row.text("name"),
                    "An entity in afore is just a name.",
                );
            }
        })?;
    }
    Ok(())
}

fn read_fact(row: &Row, file_time: Time, haul: &mut Haul) {
    let name = |column: &str| row.get(&format!("{column}_name")).unwrap_or_else(|| row.text(column));
    let (from, until) = (row.get("valid_from"), row.get("valid_to"));
    // Early releases took any text, such as `2024` or `last spring`.
    let start = |text: &str| ["", "-01", "-01-01"].iter().find_map(|rest| Time::parse(&format!("{text}{rest}")));
    let end = |text: &str| {
        let length = if text.len() == 4 { jiff::Span::new().years(1) } else { jiff::Span::new().months(1) };
        let after = || start(text)?.in_zone(&jiff::tz::TimeZone::UTC).checked_add(length).ok();
        fact_end(text).or_else(|| Some(after()?.timestamp().into()))
    };
    let time = row.get("extracted_at").and_then(|time| Time::parse(&time)).unwrap_or(file_time);
    let unreadable = |word: &str, text: &Option<String>| {
        text.as_ref().filter(|text| start(text).is_none()).map(|text| format!("{word} {text}"))
    };
    let source = [
        row.get("source_file"),
        row.get("source_drawer_id"),
        row.get("source_closet").map(|closet| format!("closet {closet}")),
        row.get("confidence")
            .filter(|confidence| confidence != "1")
            .map(|confidence| format!("confidence {confidence}")),
        unreadable("from", &from),
        unreadable("until", &until),
    ];
    let source = source.into_iter().flatten().collect::<Vec<_>>().join(", ");
    let fact = Fact {
        subject: name("subject"),
        predicate: row.text("predicate"),
        object: name("object"),
        from: from.as_deref().and_then(start),
        // One that ended at an unreadable time must not pass for current.
        until: until.as_deref().map(|until| end(until).unwrap_or(time)),
        source: Some(source).filter(|source| !source.is_empty()),
        former: None,
    };
    // The only change is an end, which an older copy of the palace must not undo.
    let changed = Time(time.0 + i64::from(until.is_some()));
    haul.entries.push(Entry::new("facts", row.text("id"), Home::Global, time, fact).changed(Some(changed)));
}

#[derive(Deserialize)]
struct Tunnel {
    id: String,
    source: End,
    target: End,
    label: Option<String>,
    created_at: Option<String>,
    updated_at: Option<String>,
}

#[derive(Deserialize)]
struct End {
    wing: String,
    room: String,
    drawer_id: Option<String>,
}

pub fn read_tunnels(root: &Path, haul: &mut Haul) -> Result<()> {
    let file = root.join("tunnels.json");
    for tunnel in read_json::<Vec<Tunnel>>(&file)?.unwrap_or_default() {
        let Tunnel { id, source, target, label, created_at, updated_at } = tunnel;
        let topic = |end: &End| Topic {
            scope: Id::default(),
            name: end.room.clone(),
            item: end.drawer_id.as_deref().map(Former::item_id),
        };
        let label = label.filter(|label| !label.is_empty());
        let link = Link { from: topic(&source), to: topic(&target), label, former: None };
        let time = created_at.as_deref().and_then(Time::parse).unwrap_or_else(|| modified(&file));
        let entry = Entry::new("tunnels", id, Home::Named(source.wing), time, link);
        let entry = entry.changed(updated_at.as_deref().and_then(Time::parse));
        haul.entries.push(Entry { far: Some(Home::Named(target.wing)), ..entry });
    }
    let hallways = read_json::<Value>(&root.join("hallways.json"))?.unwrap_or_default();
    let count = hallways.get("hallways").unwrap_or(&hallways).as_array().map_or(0, Vec::len);
    haul.report.leave("hallways", count as u64, "They count names that occur together, which a search shows.");
    Ok(())
}

fn read_json<T: DeserializeOwned>(path: &Path) -> Result<Option<T>> {
    match std::fs::read(path) {
        Ok(bytes) => serde_json::from_slice(bytes.strip_prefix(b"\xef\xbb\xbf").unwrap_or(&bytes))
            .map(Some)
            .map_err(|cause| damaged(path, cause)),
        Err(cause) if cause.kind() == std::io::ErrorKind::NotFound => Ok(None),
        Err(cause) => Err(afore_model::Error::io("read", path, &cause)),
    }
}
