//! A harness's `sample/expected.json`, and a scratch home that holds its session.

use std::collections::BTreeMap;
use std::fs;
use std::io::Write;
use std::path::{Path, PathBuf};

use afore_files::RealPath;
use afore_model::{Harness, Role};
use serde::Deserialize;
use serde_json::Value;
use tempfile::TempDir;

macro_rules! list_folders {
    ($($variant:ident, $folder:ident, $name:literal, $display_name:literal;)+) => {
        /// Each harness's folder, in the order of `Harness::ALL`.
        pub const FOLDERS: &[&str] = &[$(stringify!($folder)),+];
    };
}

afore_model::harness_registry!(list_folders);

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Expected {
    /// The session, in the same folder. Each line of a `.sql` file is run on a database; any other file is copied.
    pub file: String,
    /// Where the harness would keep it, below the home folder.
    pub place: PathBuf,
    /// Other files that the harness would write, and their texts.
    #[serde(default)]
    pub beside: BTreeMap<PathBuf, String>,
    pub session: String,
    pub cwd: Option<String>,
    /// The speaker, time and text of each entry.
    pub said: Vec<(Role, String, String)>,
    pub resume: Vec<String>,
    /// Required of a harness with a dialect.
    pub hooks: Option<Hooks>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Hooks {
    /// The event for the first prompt (or else the start), and the answer that adds `CONTEXT` to it.
    pub prompt: Value,
    pub context: Value,
    /// The event before a call to afore's `remember`, and the answer that wants the person asked, for `REASON`.
    pub before_tool: Value,
    pub denial: Value,
}

pub struct Sample {
    pub harness: Harness,
    pub expected: Expected,
    pub lines: Vec<String>,
}

impl Sample {
    /// Names each harness as its turn comes, so that a failure shows whose it is.
    pub fn all() -> impl Iterator<Item = Self> {
        Harness::ALL.iter().zip(FOLDERS).map(|(&harness, folder)| {
            println!("{harness}");
            let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("src/harness").join(folder).join("sample");
            let read = |name: &str| {
                fs::read_to_string(folder.join(name))
                    .unwrap_or_else(|cause| panic!("{harness} needs {name} in {}: {cause}", folder.display()))
            };
            let expected: Expected = serde_json::from_str(&read("expected.json")).unwrap();
            let lines = read(&expected.file).split_inclusive('\n').map(str::to_owned).collect();
            Self { harness, expected, lines }
        })
    }

    pub fn is_database(&self) -> bool {
        self.expected.file.ends_with(".sql")
    }

    /// Whether each line is a whole record, which is not so of one JSON document or of prose.
    pub fn grows_by_records(&self) -> bool {
        !self.expected.file.ends_with(".json") && !self.expected.file.ends_with(".md")
    }

    /// A home in which the harness has written the whole session.
    pub fn home(&self) -> Home {
        let home = self.empty_home();
        home.append(self.lines.concat().as_bytes());
        home
    }

    /// A home in which the session has not begun.
    pub fn empty_home(&self) -> Home {
        let scratch = tempfile::tempdir().unwrap();
        let folder = scratch.path().real_path().unwrap();
        let source = folder.join(&self.expected.place);
        fs::create_dir_all(source.parent().unwrap()).unwrap();
        for (path, text) in &self.expected.beside {
            fs::create_dir_all(folder.join(path).parent().unwrap()).unwrap();
            fs::write(folder.join(path), text).unwrap();
        }
        Home { folder, source, is_database: self.is_database(), _scratch: scratch }
    }
}

pub struct Home {
    pub folder: PathBuf,
    pub source: PathBuf,
    is_database: bool,
    _scratch: TempDir,
}

impl Home {
    /// Writes on, as the harness would.
    pub fn append(&self, bytes: &[u8]) {
        if self.is_database {
            rusqlite::Connection::open(&self.source).unwrap().execute_batch(str::from_utf8(bytes).unwrap()).unwrap();
        } else {
            fs::File::options().create(true).append(true).open(&self.source).unwrap().write_all(bytes).unwrap();
        }
    }
}
