//! The keyword index's segments hold exactly the tokens of what is stored, however they came to be written.

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;
use std::time::Duration;

use afore_model::{Id, Kind, Message, Part, Role, Time};
use afore_search::{Engine, EntryMaker, Filter, KeywordIndex, Mode, Request, WrittenTexts};
use afore_store::{Draft, Durability, Store};
use tantivy::postings::Postings;
use tantivy::schema::IndexRecordOption;
use tantivy::{DocSet, Index, SegmentReader, TERMINATED};

/// For each row, how often it has each term.
type Contents = BTreeMap<i64, BTreeMap<String, u32>>;

const WORDS: &str = "the Running runs src/parseConfig.rs C++ 数据库 Café ⚠️ \u{301} sixteenlettersxx sixteenlettersxxy \
                     sixteenlettersxx_1 a_b a_b_c \u{1b}[1merror";

fn draft(number: u128, text: String) -> Draft {
    let (session, file, role, part) = (Id([1; 16]), Id([2; 16]), Role::User, Part::Text);
    let message = Message { session, parent: None, role, part, entry: None, file, line: None, tool: None, text };
    Draft::new(Id(number.to_le_bytes()), Time(0), message)
}

fn stored(store: &Store) -> Contents {
    let mut contents = Contents::new();
    let note = |item: afore_store::Item, body: afore_model::Body| {
        contents.insert(item.row, EntryMaker::default().make(store, item, &body)?.terms.into_iter().collect());
        Ok(true)
    };
    store.scan(0..=i64::MAX, false, |_| true, note).unwrap();
    contents
}

fn indexed(folder: &Path) -> Contents {
    let (index, mut contents) = (Index::open_in_dir(folder.join("keywords")).unwrap(), Contents::new());
    for segment in index.searchable_segments().unwrap() {
        let reader = SegmentReader::open(&segment).unwrap();
        let rows = reader.fast_fields().i64("row").unwrap();
        for document in reader.doc_ids_alive() {
            assert!(contents.insert(rows.first(document).unwrap(), BTreeMap::new()).is_none(), "a row is there twice");
        }
        let postings_of = reader.inverted_index(index.schema().get_field("text").unwrap()).unwrap();
        let mut terms = postings_of.terms().stream().unwrap();
        while let Some((term, info)) = terms.next() {
            assert!(info.doc_freq > 0, "a term of a deleted document was written");
            let mut postings = postings_of.read_postings_from_terminfo(info, IndexRecordOption::WithFreqs).unwrap();
            while postings.doc() != TERMINATED {
                if !reader.is_deleted(postings.doc()) {
                    let counts = contents.get_mut(&rows.first(postings.doc()).unwrap()).unwrap();
                    counts.insert(String::from_utf8(term.to_vec()).unwrap(), postings.term_freq());
                }
                postings.advance();
            }
        }
    }
    contents
}

fn texts_found(folder: &Path, store: &Store, query: &str, mode: Mode) -> BTreeSet<String> {
    let (filter, preferred) = (&Filter::default(), &Default::default());
    let request = Request { query, mode, meaning: None, filter, preferred, offset: 0, limit: 1_000, now: Time(0) };
    let found = Engine::new(folder).search(store, &request).unwrap().found;
    found.iter().map(|found| found.body.text().into_owned()).collect()
}

#[test]
fn additions_revisions_and_purges_leave_the_stored_tokens_whether_or_not_a_commit_lies_between() {
    let folder = tempfile::tempdir().unwrap();
    let (mut store, index) = (Store::open(&folder.path().join("afore.db")).unwrap(), KeywordIndex::at(folder.path()));
    let (words, mut random) = (WORDS.split(' ').collect::<Vec<_>>(), fastrand::Rng::with_seed(1));
    for round in 0..6 {
        let mut indexer = index.indexer(&store, Duration::ZERO).unwrap().unwrap();
        for step in 0..3 {
            let mut texts = WrittenTexts::default();
            let written = store.write(Durability::Later, |writer| {
                for _ in 0..150 {
                    let text: Vec<_> = (0..random.usize(..20)).map(|_| words[random.usize(..words.len())]).collect();
                    let own = if random.bool() { format!(" own{}", random.u32(..)) } else { String::new() };
                    let new = draft(random.u128(..1_000 * (round + 1)), text.join(" ") + &own);
                    // Some drafts are never stored, though their item may be.
                    if random.u8(..10) > 0 {
                        writer.put(&new, Id::GLOBAL, "cli@a")?;
                    }
                    if let Some(item) = writer.find(new.item)?.filter(|_| random.u8(..30) == 0) {
                        writer.mark(&item, if random.bool() { Kind::Purge } else { Kind::Trash }, "cli@a")?;
                    }
                    if step > 0 {
                        texts.keep(new);
                    }
                }
                writer.last_arrival()
            });
            indexer.catch_up_to(&store, written.unwrap(), &texts).unwrap();
        }
        indexer.finish().unwrap();
        assert!(stored(&store).len() > 200);
        assert_eq!(indexed(folder.path()), stored(&store), "round {round}");
        let holding = texts_found(folder.path(), &store, "Running Café", Mode::Literal);
        assert!(!holding.is_empty());
        assert!(texts_found(folder.path(), &store, "\"running cafe\"", Mode::Keyword).is_superset(&holding));
    }
}

#[test]
fn a_segment_that_fills_up_is_followed_by_another_with_the_rest() {
    let folder = tempfile::tempdir().unwrap();
    let (mut store, index) = (Store::open(&folder.path().join("afore.db")).unwrap(), KeywordIndex::at(folder.path()));
    let long = (0..430_000).map(|number| number.to_string()).collect::<Vec<_>>().join("_");
    let texts = (1..=100).map(|number| if number == 40 { long.clone() } else { format!("word{number}") });
    let mut drafts = (1..).zip(texts).map(|(number, text)| draft(number, text));
    store
        .write(Durability::Later, |writer| drafts.try_for_each(|new| writer.put(&new, Id::GLOBAL, "cli@a").map(drop)))
        .unwrap();
    let (mut indexer, mut left) = (index.indexer(&store, Duration::ZERO).unwrap().unwrap(), Vec::new());
    indexer.catch_up(&store, &mut |records| left.push(records)).unwrap();
    indexer.finish().unwrap();
    assert_eq!(left, [36, 0]);
    let segments = Index::open_in_dir(folder.path().join("keywords")).unwrap().searchable_segment_metas().unwrap();
    assert_eq!(segments.iter().map(|segment| segment.num_docs()).collect::<Vec<_>>(), [64, 36]);
}
