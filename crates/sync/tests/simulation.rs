//! Five devices and a hub, with real stores and the real protocol, under everything that can go wrong between them.

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};

use afore_memory::{Environment, Fleet, Hub, Memory, NewNote, NoteChange, NoteFields};
use afore_model::{Code, Error, Id, Kind, Note, Result};
use afore_store::{Durability, Grant, State};
use afore_sync::{HubReport, Identity, Request, Response, answer, decode, encode, exchange_with};
use fastrand::Rng;
use rusqlite::Connection;

const SEEDS: u64 = 12;
const STEPS: usize = 140;
const PROJECTS: [&str; 3] = ["api", "site", "global"];

struct Node {
    name: String,
    memory: Memory,
    /// Requests that the network may deliver late.
    echoes: Vec<Request>,
    is_cut_off: bool,
}

struct World {
    folder: tempfile::TempDir,
    random: Rng,
    identity: Identity,
    hub: Memory,
    backup: Option<PathBuf>,
    nodes: Vec<Node>,
    /// Every text that a write was acknowledged with.
    written: BTreeMap<Id, BTreeSet<String>>,
    purged: BTreeSet<Id>,
    events: BTreeSet<&'static str>,
}

fn open(data: &Path, device: &str) -> Memory {
    let variables = [("AFORE_DEVICE", device), ("AFORE_OFFLINE", "1")].map(|(name, value)| (name.into(), value.into()));
    let (models, home) = (data.join("models"), data.to_owned());
    Memory::open(Environment { data: data.to_owned(), models, cwd: home.clone(), home, variables: variables.into() })
        .unwrap()
}

fn sql(memory: &Memory) -> Connection {
    Connection::open(memory.environment().store_file()).unwrap()
}

/// As a disk image does it: the copy cannot tell that it is one, and goes on signing with the same key.
fn image(store: &Path, data: &Path, device: &str) -> Memory {
    std::fs::create_dir(data).unwrap();
    let original = Connection::open(store).unwrap();
    original.execute("VACUUM INTO ?", [data.join("afore.db").to_str()]).unwrap();
    Connection::open(data.join("afore.db")).unwrap().pragma_update(None, "journal_mode", "WAL").unwrap();
    let mut copy = open(data, device);
    copy.store().next_origin().unwrap();
    let key: Vec<u8> =
        original.query_row("SELECT value FROM meta WHERE key = 'origin_secret'", [], |row| row.get(0)).unwrap();
    sql(&copy).execute("UPDATE meta SET value = ? WHERE key = 'origin_secret'", [key]).unwrap();
    copy
}

impl World {
    fn new(seed: u64) -> Self {
        let folder = tempfile::tempdir().unwrap();
        let hub = open(&folder.path().join("hub"), "hub");
        let mut world = Self {
            random: Rng::with_seed(seed),
            identity: Identity::random(),
            backup: None,
            nodes: Vec::new(),
            written: BTreeMap::new(),
            purged: BTreeSet::new(),
            events: BTreeSet::new(),
            folder,
            hub,
        };
        for name in ["laptop", "desk", "mini", "server", "tablet"] {
            world.join(name, open(&world.folder.path().join(name), name));
        }
        world
    }

    fn settings(&self) -> Hub {
        Hub { name: "hub".into(), id: self.identity.id, share_new: true, ..Hub::default() }
    }

    fn join(&mut self, name: &str, memory: Memory) {
        let joined = Fleet::change(memory.environment(), |fleet| {
            fleet.hubs.push(self.settings());
            Ok(())
        });
        joined.unwrap();
        self.nodes.push(Node { name: name.to_owned(), memory, echoes: Vec::new(), is_cut_off: false });
    }

    fn fresh_folder(&mut self) -> PathBuf {
        self.folder.path().join(self.random.u64(..).to_string())
    }

    fn step(&mut self, number: usize) {
        let node = self.random.usize(..self.nodes.len());
        match self.random.u8(..100) {
            0..25 => self.remember(node, format!("note {number}")),
            25..45 => self.change(node, format!("revision {number}")),
            45..85 => drop(self.sync(node, true)),
            85..89 => self.nodes[node].is_cut_off ^= true,
            89..92 => {
                // A clock that is years ahead puts every other machine years behind.
                let sql = sql(&self.nodes[node].memory);
                sql.execute(
                    "UPDATE meta SET value = value + value / ? WHERE key = 'clock'",
                    [self.random.i64(10..1_000)],
                )
                .unwrap();
            }
            92..95 if self.nodes.len() < 8 => {
                let (name, folder) = (self.nodes[node].name.clone(), self.fresh_folder());
                self.join(&name, image(&self.nodes[node].memory.environment().store_file(), &folder, &name));
            }
            95..97 => {
                let folder = self.fresh_folder();
                self.backup =
                    Some(image(&self.hub.environment().store_file(), &folder, "hub").environment().store_file());
            }
            _ => {
                if let Some(backup) = self.backup.clone() {
                    self.hub = image(&backup, &self.fresh_folder(), "hub");
                    self.events.insert("restore");
                }
            }
        }
    }

    fn remember(&mut self, node: usize, text: String) {
        let fields = NoteFields { text: Some(text.clone()), ..NoteFields::default() };
        let project = self.random.choice(PROJECTS).map(str::to_owned);
        let saved = self.nodes[node].memory.remember(&NewNote { fields, project, supersedes: None }).unwrap();
        self.written.entry(saved.citation.id).or_default().insert(text);
    }

    fn change(&mut self, node: usize, text: String) {
        let memory = &mut self.nodes[node].memory;
        let mut held: Vec<_> = self.written.keys().filter_map(|id| memory.store().find(*id).unwrap()).collect();
        held.sort_by_key(|item| item.row);
        let Some(item) = self.random.choice(held) else { return };
        let marker = match (item.state, self.random.u8(..10)) {
            (_, 0) => Kind::Purge,
            (State::Trashed, _) => Kind::Restore,
            (_, 1 | 2) => Kind::Trash,
            _ => {
                let fields = NoteFields { text: Some(text.clone()), ..NoteFields::default() };
                memory.revise(&item.id.to_string(), &NoteChange { fields, ..NoteChange::default() }).unwrap();
                self.written.entry(item.id).or_default().insert(text);
                return;
            }
        };
        memory.store().write(Durability::Later, |writer| writer.mark(&item, marker, "cli@somewhere")).unwrap();
        self.purged.extend((marker == Kind::Purge).then_some(item.id));
    }

    fn sync(&mut self, node: usize, is_faulty: bool) -> Result<HubReport> {
        let (settings, mut report) = (self.settings(), HubReport::default());
        let Self { hub, identity, random, events, nodes, .. } = self;
        let Node { name, memory, echoes, is_cut_off } = &mut nodes[node];
        let grant = Grant { device: name.clone(), write: true, global: true, projects: None };
        let mut deliver = |request: &Request| -> Response {
            let response = answer(hub, identity, &grant, &decode(&encode(request).unwrap()).unwrap()).unwrap();
            decode(&encode(&response).unwrap()).unwrap()
        };
        let lost = || Err(Error::new(Code::Unreachable, "Lost."));
        let mut send = |request: &Request| {
            events.extend((!request.inspect.is_empty()).then_some("fork"));
            let fault = if is_faulty { random.u8(..12) } else { u8::MAX };
            if is_faulty && *is_cut_off || fault == 0 {
                echoes.push(request.clone());
                return lost();
            }
            if let Some(echo) = echoes.pop_if(|_| fault == 1) {
                deliver(&echo);
            }
            let response = deliver(request);
            match fault {
                2 | 3 => lost(),
                4 => Ok(deliver(request)),
                _ => Ok(response),
            }
        };
        let outcome = exchange_with(memory, &settings, &mut send, &mut report, &mut |_| {});
        assert!(outcome.as_ref().err().is_none_or(|error| error.code == Code::Unreachable), "{outcome:?}");
        outcome.map(|()| report)
    }

    /// Returns whether anything moved.
    fn sync_all(&mut self) -> bool {
        let reports: Vec<HubReport> = (0..self.nodes.len()).map(|node| self.sync(node, false).unwrap()).collect();
        assert!(reports.iter().all(|report| report.unsent == 0), "{reports:?}");
        reports.iter().any(|report| report.sent + report.received > 0 || report.round_trips > 1)
    }
}

/// Each note's state and current text, and all that it ever said.
fn contents(memory: &mut Memory, ids: impl Iterator<Item = Id>) -> BTreeMap<Id, (State, String, BTreeSet<String>)> {
    let store = memory.store();
    assert_eq!(store.verify().unwrap().faults, [""; 0]);
    let describe = |id| {
        let item = store.find(id).unwrap()?;
        let versions = store.history(&item).unwrap().into_iter().map(|version| version.body.text().into_owned());
        Some((id, (item.state, store.body_as::<Note>(&item).unwrap().text, versions.collect())))
    };
    ids.filter_map(describe).collect()
}

#[test]
fn the_fleet_converges_and_loses_no_acknowledged_write() {
    let mut events = BTreeSet::new();
    let seeds = std::env::var("AFORE_SEEDS").map_or(SEEDS, |seeds| seeds.parse().unwrap());
    for seed in 0..seeds {
        println!("seed {seed}");
        let mut world = World::new(seed);
        (0..STEPS).for_each(|number| world.step(number));
        assert!((0..5).any(|_| !world.sync_all()), "records keep moving");

        let on_hub = contents(&mut world.hub, world.written.keys().copied());
        let mut expected = world.written.clone();
        expected.retain(|id, _| !world.purged.contains(id));
        let histories: BTreeMap<_, _> = on_hub.iter().map(|(id, (.., texts))| (*id, texts.clone())).collect();
        assert_eq!(histories, expected);
        for node in &mut world.nodes {
            assert_eq!(contents(&mut node.memory, world.written.keys().copied()), on_hub, "on {}", node.name);
            let sql = "SELECT count(*) FROM records WHERE item = ? AND payload NOT NULL";
            let connection = self::sql(&node.memory);
            assert!(
                world
                    .purged
                    .iter()
                    .all(|id| connection.query_row(sql, [id.0], |row| row.get::<_, i64>(0)).unwrap() == 0)
            );
        }
        events.extend(world.events.into_iter().chain((!world.purged.is_empty()).then_some("purge")));
    }
    assert_eq!(events, ["fork", "purge", "restore"].into(), "the seeds must reach the hard cases");
}
