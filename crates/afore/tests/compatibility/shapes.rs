//! The fields of each command's JSON.

use afore_testing::*;
use serde_json::Value;

use super::checked_in;
use super::snapshots::{Promises, assert_kept, shape};

struct Tour {
    machine: Machine,
    promises: Promises,
}

impl Tour {
    /// Runs `command`, which names the answer in the snapshot, with further arguments.
    #[track_caller]
    fn run(&mut self, command: &str, rest: &[&str]) -> Value {
        let answer = self.machine.json(&[&command.split(' ').collect::<Vec<_>>(), rest].concat());
        shape(&format!("{command} $"), &answer, &mut self.promises);
        answer
    }

    #[track_caller]
    fn save(&mut self, command: &str, rest: &[&str]) -> String {
        text(&self.run(command, rest)["id"]).to_owned()
    }

    fn history(&mut self) {
        copy_folder(&checked_in("sources"), &self.machine.cwd);
        self.run("import --dry-run", &["session.jsonl"]);
        self.run("import", &["session.jsonl"]);
        self.run("import", &["site", "--from=docs", "--project=shop"]);
        self.run("index", &[]);
        let hit = self.run("search --kind message", &["heron", "--explain"])["hits"][0]["id"].take();
        self.run("search --kind tool_call", &["db.rs"]);
        self.run("search --kind doc", &["cormorant"]);
        self.run("show", &[text(&hit)]);
        self.run("sessions", &[]);
        self.run("sources", &[]);
        self.run("welcome", &[]);
        self.run("projects", &[]);
    }

    fn deliberate_memory(&mut self) {
        let note = self.save("remember", &["Prices are in cents", "-p", "shop", "--topic=money", "--tag=db", "--pin"]);
        self.run("note revise", &[&note, "Prices are whole cents"]);
        self.run("note append", &[&note, "Always"]);
        self.run("show --history", &[&note]);
        self.run("search --kind note", &["cents"]);
        self.run("task save", &["Move billing", "Invoices are next", "-p", "shop"]);
        self.run("task open", &["Move billing", "--session=frozen"]);
        self.run("diary write", &["Caching made it slower", "--topic=cache"]);
        self.run("fact add", &["billing", "owner", "payments", "--from=2025-01-01"]);
        self.run("fact supersede", &["billing", "owner", "platform", "--at=2026-03-01"]);
        self.run("fact query", &["billing"]);
        self.run("fact timeline", &["billing"]);
        self.run("link add", &["shop:money", "global:currency", "--label=rounding"]);
        self.run("link list", &["shop:money"]);
        for command in ["note list", "note topics", "hot", "task list", "diary read", "brief"] {
            self.run(command, if command == "diary read" { &[] } else { &["--project=shop"] });
        }
        self.run("fact end", &["billing", "owner"]);
        self.run("task done", &["Move billing"]);
        self.run("note retract", &[&note]);
        self.run("forget", &[&note]);
        self.run("trash", &[]);
        self.run("trash restore", &[&note]);
        self.run("forget --search", &["cents"]);
    }

    fn mail(&mut self) {
        let sent = self.run("mail send", &["--to=pi@laptop", "--attach=site/guide.md", "--topic=docs", "Review this"]);
        let id = text(&sent["id"]);
        self.run("mail artifact", &[text(&sent["mail"][0]["artifacts"][0]["id"])]);
        self.run("search --kind mail", &["review"]);
        self.run("mail wait", &["--timeout=0"]);
        self.run("mail reply", &[id, "--status=claimed", "On it"]);
        self.run("mail thread", &[id]);
        for command in ["mail inbox", "mail sent", "mail list"] {
            self.run(command, &[]);
        }
        self.run("mail redirect", &[id, "--to=codex@laptop"]);
    }

    fn fleet(&mut self) {
        let hub = Hub::start();
        let created = hub.machine.json(&["token", "create", "laptop"]);
        shape("token create $", &created, &mut self.promises);
        self.run("connect", &[&hub.url, "--token", text(&created["token"])]);
        for command in ["sync", "hubs", "status"] {
            self.run(command, &[]);
        }
        shape("token list $", &hub.machine.json(&["token", "list"]), &mut self.promises);
        self.run("setup", &["claude", "--dry-run"]);
    }

    fn upkeep(&mut self) {
        write(&self.machine.cwd.join("value"), "plumtree4471");
        let value = std::fs::File::open(self.machine.cwd.join("value")).unwrap();
        let saved = self.machine.command(&["--json", "secret", "set", "door"]).stdin(value).output().unwrap();
        shape("secret set $", &parse(&saved), &mut self.promises);
        self.run("secret list", &[]);
        self.run("secret get", &["door"]);
        self.run("secret delete", &["door"]);
        self.run("status", &[]);
        self.run("doctor", &[]);
        self.run("export", &["all.jsonl"]);
        self.run("backup", &["backup"]);
        self.run("restore", &["backup"]);
        shape("failure $", &self.machine.failure(&["show", "0123456789ab"]), &mut self.promises);
        self.promises.extend(afore_model::Code::NAMES.iter().map(|code| format!("failure $.error.code may be {code}")));
    }
}

#[test]
fn every_field_is_still_there_with_its_type() {
    let mut tour = Tour { machine: Machine::new(), promises: Promises::new() };
    tour.history();
    tour.deliberate_memory();
    tour.mail();
    tour.upkeep();
    tour.fleet();
    assert_kept("json", &tour.promises);
}
