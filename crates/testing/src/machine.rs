//! Runs afore with its own home and data folder, and nothing of the caller's environment but `PATH`.

use std::path::{Path, PathBuf};
use std::process::{Command, Output, Stdio};

use afore_files::RealPath;
use serde_json::Value;
use tempfile::TempDir;

use super::{Transcript, column, list, text, write};

pub struct Machine {
    _folder: TempDir,
    pub root: PathBuf,
    pub home: PathBuf,
    pub data: PathBuf,
    pub cwd: PathBuf,
    pub variables: Vec<(&'static str, PathBuf)>,
}

impl Default for Machine {
    fn default() -> Self {
        Self::new()
    }
}

impl Machine {
    pub fn new() -> Self {
        let folder = tempfile::tempdir().unwrap();
        let root = folder.path().real_path().unwrap();
        let (home, data) = (root.join("my home"), root.join("data"));
        std::fs::create_dir(&home).unwrap();
        Self { _folder: folder, cwd: home.clone(), root, home, data, variables: Vec::new() }
    }

    /// A machine with a device name of its own.
    pub fn named(device: &str) -> Self {
        Self { variables: vec![("AFORE_DEVICE", device.into())], ..Self::new() }
    }

    /// A machine that has imported these sessions.
    pub fn with(transcripts: &[Transcript]) -> Self {
        let machine = Self::new();
        machine.import(transcripts);
        machine
    }

    /// Puts a session where Claude Code would.
    pub fn save(&self, transcript: &Transcript) -> PathBuf {
        transcript.save_in(&self.home.join(".claude/projects/-code"))
    }

    /// Saves these sessions and imports all that is new.
    #[track_caller]
    pub fn import(&self, transcripts: &[Transcript]) -> Value {
        for transcript in transcripts {
            self.save(transcript);
        }
        self.json(&["import"])
    }

    pub fn configure(&self, toml: &str) {
        write(&self.data.join("config.toml"), toml);
    }

    /// Any program, in this machine's environment.
    pub fn program(&self, program: impl AsRef<Path>) -> Command {
        let mut command = Command::new(program.as_ref());
        command.env_clear().envs(std::env::var_os("PATH").map(|path| ("PATH", path)));
        command.env("HOME", &self.home).env("AFORE_HOME", &self.data).env("AFORE_MODELS", self.root.join("models"));
        if cfg!(windows) {
            let needed = ["SystemRoot", "ComSpec", "PATHEXT", "TEMP"];
            command.envs(needed.into_iter().filter_map(|name| Some((name, std::env::var_os(name)?))));
            command.env("USERPROFILE", &self.home).env("LOCALAPPDATA", self.home.join(r"AppData\Local"));
        }
        command.envs([("AFORE_DEVICE", "laptop"), ("AFORE_BACKGROUND", "0"), ("AFORE_OFFLINE", "1"), ("TZ", "UTC")]);
        command.envs(self.variables.iter().cloned()).current_dir(&self.cwd);
        command.stdin(Stdio::null()).stdout(Stdio::piped()).stderr(Stdio::piped());
        command
    }

    pub fn command(&self, arguments: &[&str]) -> Command {
        let mut command = self.program(super::binary());
        command.args(arguments);
        command
    }

    pub fn run(&self, arguments: &[&str]) -> Output {
        self.command(arguments).output().unwrap()
    }

    /// What a command that must succeed prints for a person, warnings included.
    #[track_caller]
    pub fn printed(&self, arguments: &[&str]) -> String {
        let output = self.run(arguments);
        let printed = String::from_utf8([output.stdout, output.stderr].concat()).unwrap();
        assert!(output.status.success(), "{arguments:?} failed: {printed}");
        printed
    }

    /// The JSON of a command that must succeed.
    #[track_caller]
    pub fn json(&self, arguments: &[&str]) -> Value {
        let output = self.run(&[&["--json"], arguments].concat());
        let value = parse(&output);
        assert!(output.status.success(), "{arguments:?} failed: {value}");
        value
    }

    /// The JSON of a command that must fail.
    #[track_caller]
    pub fn failure(&self, arguments: &[&str]) -> Value {
        let output = self.run(&[&["--json"], arguments].concat());
        let value = parse(&output);
        assert!(!output.status.success(), "{arguments:?} succeeded: {value}");
        value
    }

    /// Checks that a command fails with `code`, and returns the message.
    #[track_caller]
    pub fn refuses(&self, arguments: &[&str], code: &str) -> String {
        let error = &self.failure(arguments)["error"];
        assert_eq!(error["code"], code, "{:.200}: {error}", arguments.join(" "));
        text(&error["message"]).to_owned()
    }

    /// The hits of every kind, in keyword mode unless the flags name another.
    #[track_caller]
    pub fn search(&self, query: &str, flags: &[&str]) -> Vec<Value> {
        let mode: &[&str] = if flags.contains(&"--mode") { &[] } else { &["--mode", "keyword"] };
        let results = self.json(&[&["search"], mode, flags, &["--", query]].concat());
        assert_eq!(results["partial"], false);
        list(&results["hits"]).to_vec()
    }

    /// The hits that are messages.
    #[track_caller]
    pub fn messages(&self, query: &str, flags: &[&str]) -> Vec<Value> {
        self.search(query, &[flags, &["--kind", "message"]].concat())
    }

    /// The passages of the messages found, best first.
    #[track_caller]
    pub fn found(&self, query: &str, flags: &[&str]) -> Vec<String> {
        column(&self.messages(query, flags), "text")
    }

    /// The one message that matches.
    #[track_caller]
    pub fn only(&self, query: &str) -> Value {
        let mut hits = self.messages(query, &[]);
        assert_eq!(hits.len(), 1, "{query}: {hits:#?}");
        hits.remove(0)
    }

    /// The text of an item, from all its pages.
    #[track_caller]
    pub fn read(&self, id: &str) -> String {
        let (mut whole, mut offset) = (String::new(), Some(0));
        while let Some(start) = offset {
            let page = self.json(&[
                "show",
                id,
                "--before=0",
                "--after=0",
                &format!("--offset={start}"),
                "--max-chars=1000000",
            ]);
            whole += text(&page["text"]);
            offset = page["next_offset"].as_u64();
        }
        whole
    }

    #[track_caller]
    pub fn sessions(&self) -> Vec<Value> {
        list(&self.json(&["sessions", "--limit", "1000"])["sessions"]).to_vec()
    }

    #[track_caller]
    pub fn assert_healthy(&self) {
        assert_eq!(self.json(&["doctor"])["ok"], true);
    }
}

/// The one JSON value that a command printed.
#[track_caller]
pub fn parse(output: &Output) -> Value {
    let (stdout, stderr) = (String::from_utf8_lossy(&output.stdout), String::from_utf8_lossy(&output.stderr));
    serde_json::from_str(&stdout).unwrap_or_else(|cause| panic!("{cause}: {}: {stdout}{stderr}", output.status))
}
