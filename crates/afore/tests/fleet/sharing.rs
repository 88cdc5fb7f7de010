//! Which projects go where.

use std::io::{BufRead, BufReader};

use serde_json::json;

use super::*;

/// What a new machine gets from a hub.
fn held_by(hub: &Hub) -> Vec<String> {
    let reader = hub.device("reader", &["--replace"]);
    sync(&reader);
    notes(&reader)
}

fn laptop_with(projects: &[&str]) -> Machine {
    let laptop = Machine::new();
    for project in projects {
        remember(&laptop, project, &format!("{project} note"));
    }
    laptop
}

#[test]
fn connect_shows_what_it_would_upload_and_leaves_out_what_is_kept_or_sealed() {
    let (hub, laptop) = (Hub::start(), laptop_with(&["api", "diary", "taxes"]));
    laptop.configure("[privacy]\nsealed_projects = ['taxes']");
    assert_contains(&laptop.printed(&["hubs"]), "taxes stays here");
    let connect = ["connect", &hub.url, "--token", &hub.token("laptop", &[]), "--keep-local", "diary"];
    let preview = laptop.json(&[&connect[..], &["--dry-run"]].concat());
    assert_eq!([&preview["upload"], &preview["not_uploaded"]], [&json!(["api"]), &json!(["diary", "taxes"])]);
    laptop.refuses(&["sync"], "not_found");
    laptop.refuses(&[&connect[..], &["--keep-local", "dairy"]].concat(), "not_found");

    laptop.json(&connect);
    remember(&laptop, "later", "later note");
    laptop.json(&["projects", "merge", "diary", "api"]);
    sync(&laptop);
    assert_eq!(held_by(&hub), ["api note", "later note"], "a merge widens nothing");
    assert_eq!(laptop.json(&["status"])["hubs"][0]["unsent"], 0);

    laptop.json(&["hubs", "bind", "taxes"]);
    laptop.json(&["hubs", "keep-local", "later"]);
    remember(&laptop, "later", "after the change");
    sync(&laptop);
    assert_eq!(held_by(&hub), ["api note", "later note", "taxes note"]);
}

#[test]
fn two_hubs_get_their_own_projects_and_nothing_of_each_other() {
    let (personal, team, laptop) = (Hub::start(), Hub::start(), laptop_with(&["hobby", "work"]));
    let colleague = team.device("colleague", &[]);
    remember(&colleague, "global", "team rule");
    remember(&colleague, "shared", "team plan");
    sync(&colleague);
    for (hub, name, choice) in [(&personal, "personal", "--keep-local"), (&team, "team", "--project")] {
        laptop.json(&["connect", &hub.url, "--token", &hub.token("laptop", &[]), "--name", name, choice, "work"]);
    }
    sync(&laptop);
    for (project, note) in [("global", "my habit"), ("shared", "my answer"), ("fresh", "my idea")] {
        remember(&laptop, project, note);
    }
    laptop.json(&["mail", "send", "--to", "pi@colleague", "Please review"]);
    sync(&laptop);
    assert_eq!(held_by(&personal), ["hobby note", "my habit", "my idea"]);
    assert_eq!(held_by(&team), ["my answer", "team plan", "team rule", "work note"]);
    sync(&colleague);
    assert_eq!(column(list(&colleague.json(&["mail", "inbox"])["mail"]), "text"), ["Please review"]);
    let home = personal.device("home", &[]);
    sync(&home);
    assert_eq!(home.search("habit", &[])[0]["project"], "global");
    assert_eq!(home.search("review", &[]).len(), 0);

    laptop.json(&["hubs", "leave", "team"]);
    remember(&laptop, "work", "after leaving");
    assert_eq!(sync(&laptop), [0, 0], "a project of a hub that was left goes to no other");
}

#[test]
fn a_machine_holds_the_projects_it_subscribes_to_and_searches_the_rest_on_the_hub() {
    let mut hub = Hub::start();
    let (desk, phone) = (hub.device("desk", &[]), Machine::named("phone"));
    let [_, remote, _] =
        ["api", "site", "global"].map(|project| remember(&desk, project, &format!("heron in {project}")));
    sync(&desk);
    phone.json(&["connect", &hub.url, "--token", &hub.token("phone", &[]), "--subscribe", "api", "--name", "home"]);
    sync(&phone);
    assert_eq!(notes(&phone), ["heron in api", "heron in global"]);

    assert_eq!(sorted(column(&phone.search("heron", &[]), "project")), ["api", "global", "site"]);
    assert_eq!(phone.search("heron", &["--local"]).len(), 2);
    let found = phone.json(&["search", "heron", "--project", "site", "--mode", "keyword"]);
    assert_eq!(
        [&found["hits"][0]["hub"], &found["hits"][0]["device"], &found["hits"][0]["note_kind"]],
        ["home", "desk", "record"]
    );
    assert_eq!((list(&found["hits"]).len(), &found["warnings"]), (1, &json!([])));
    assert_eq!(phone.read(&remote), "heron in site");
    let mut agent = McpServer::start(&phone, &[]);
    assert_eq!(list(&agent.call("search", json!({"query": "heron", "project": "all"}))["hits"]).len(), 3);
    assert_eq!(agent.call("get", json!({"id": remote}))["text"], "heron in site");
    drop(agent);

    hub.kill();
    let offline = phone.json(&["search", "heron", "--mode", "keyword"]);
    assert_eq!((list(&offline["hits"]).len(), &offline["partial"]), (2, &true.into()));
    hub.resume();
    phone.json(&["hubs", "subscribe", "api", "stie"]);
    assert_eq!(phone.json(&["sync"])["warnings"], json!(["The hub has no project \"stie\" to subscribe to, so far."]));
    phone.json(&["hubs", "subscribe", "--all"]);
    sync(&phone);
    assert_eq!(notes(&phone).len(), 3);
}

#[test]
fn a_new_default_hub_gets_only_new_projects() {
    let (hub, laptop) = (Hub::start(), laptop_with(&["api", "diary"]));
    laptop.json(&["connect", &hub.url, "--token", &hub.token("laptop", &[]), "--name", "team", "--project", "api"]);
    laptop.json(&["hubs", "default", "team"]);
    remember(&laptop, "later", "later note");
    sync(&laptop);
    assert_eq!(held_by(&hub), ["api note", "later note"]);
}

#[test]
fn what_went_to_a_hub_that_was_left_goes_back_to_it_and_to_no_other() {
    let (old, new, laptop) = (Hub::start(), Hub::start(), laptop_with(&["work"]));
    let rejoin = ["connect", &old.url, "--token", &old.token("laptop", &[]), "--name", "old"];
    laptop.json(&rejoin);
    sync(&laptop);
    laptop.json(&["hubs", "leave"]);
    remember(&laptop, "hobby", "hobby note");
    remember(&laptop, "work", "after leaving");
    let joined = laptop.json(&["connect", &new.url, "--token", &new.token("laptop", &[])]);
    assert_eq!([&joined["upload"], &joined["not_uploaded"]], [&json!(["hobby"]), &json!(["work"])]);
    assert_eq!(laptop.json(&rejoin)["upload"], json!(["work"]));
    sync(&laptop);
    assert_eq!(held_by(&new), ["hobby note"]);
    assert_eq!(held_by(&old), ["after leaving", "work note"]);
}

#[test]
fn a_project_kept_here_stays_here_with_a_new_remote_or_a_further_clone() {
    let (hub, laptop) = (Hub::start(), Machine::new());
    let note_in = |folder: &str, remote: Option<&str>| {
        let (folder, note) = (laptop.home.join(folder), format!("{folder} {}", remote.unwrap_or("alone")));
        let config = remote.map(|name| format!("[remote \"origin\"]\nurl = https://example.org/{name}\n"));
        write(&folder.join(".git/config"), config.unwrap_or_default());
        remember(&laptop, folder.to_str().unwrap(), &note);
    };
    note_in("diary", None);
    laptop.json(&["connect", &hub.url, "--token", &hub.token("laptop", &[]), "--keep-local", "diary"]);
    for (folder, remote) in [("diary", "first"), ("clone", "first"), ("diary", "moved"), ("api", "api")] {
        note_in(folder, Some(remote));
    }
    sync(&laptop);
    assert_eq!(held_by(&hub), ["api api"]);
}

#[test]
fn a_purge_that_will_not_reach_a_hub_says_so() {
    let hub = Hub::start();
    let laptop = hub.device("laptop", &[]);
    let [shared, stranded] = ["api", "diary"].map(|project| remember(&laptop, project, &format!("{project} note")));
    sync(&laptop);
    laptop.json(&["hubs", "keep-local", "diary"]);
    let unsent = remember(&laptop, "diary", "never sent");
    let warnings = |id: &str| laptop.json(&["forget", id, "--purge"])["warnings"].clone();
    assert_eq!([warnings(&shared), warnings(&unsent)], [json!([]), json!([])]);
    assert_contains(text(&warnings(&stranded)[0]), "keep 1 item");
    sync(&laptop);
    assert_eq!(held_by(&hub), ["diary note"]);
}

#[test]
fn a_session_that_another_machine_uploaded_goes_on_here_without_being_uploaded() {
    let hub = Hub::start();
    let (desk, laptop) = (hub.device("desk", &[]), Machine::new());
    let begun = || Transcript::new("both").user("heron on both machines");
    desk.import(&[begun()]);
    laptop.import(&[begun()]);
    sync(&desk);
    let project = text(&laptop.sessions()[0]["project"]).to_owned();
    laptop.json(&["connect", &hub.url, "--token", &hub.token("laptop", &[]), "--keep-local", &project]);
    sync(&laptop);
    laptop.import(&[begun().user("heron in private")]);
    assert_eq!(sync(&laptop), [0, 0]);
    let whole = laptop.read(&begun().id);
    assert_contains(&whole, "heron on both machines");
    assert_contains(&whole, "heron in private");
    laptop.assert_healthy();
}

#[test]
fn connecting_again_with_a_project_uploads_only_that() {
    let (hub, laptop) = (Hub::start(), laptop_with(&["api", "diary"]));
    let connect = ["connect", &hub.url, "--token", &hub.token("laptop", &[])];
    laptop.json(&connect);
    laptop.json(&[&connect[..], &["--project", "api"]].concat());
    remember(&laptop, "later", "later note");
    sync(&laptop);
    assert_eq!(held_by(&hub), ["api note"]);
}

#[cfg(target_os = "linux")]
#[test]
fn a_terminal_asks_until_it_gets_names_or_numbers() {
    use std::io::Write;

    let (hub, laptop) = (Hub::start(), laptop_with(&["api", "diary", "site"]));
    let words =
        [binary().to_str().unwrap(), "connect", &hub.url, "--token", &hub.token("laptop", &[])].map(String::from);
    let line = shlex::try_join(words.iter().map(String::as_str)).unwrap();
    let mut script = laptop.program("script");
    let mut terminal = script.args(["-qec", &line, "/dev/null"]).stdin(std::process::Stdio::piped()).spawn().unwrap();
    let mut keyboard = terminal.stdin.take().unwrap();
    keyboard.write_all(b"9\nAPI, 3\n").unwrap();
    assert_contains(&String::from_utf8_lossy(&terminal.wait_with_output().unwrap().stdout), "not in the list");
    remember(&laptop, "later", "later note");
    sync(&laptop);
    assert_eq!(held_by(&hub), ["api note", "site note"]);
}

#[test]
fn a_name_keeps_its_meaning_when_another_device_gives_it_to_its_own_project() {
    let (hub, boss) = (Hub::start(), Machine::new());
    boss.import(&[Transcript::new("pay").at("/gone/payroll").user("first")]);
    remember(&boss, "api", "api note");
    boss.json(&["connect", &hub.url, "--token", &hub.token("laptop", &[])]);
    sync(&boss);
    let contractor = hub.device("contractor", &["--project", "api"]);
    sync(&contractor);
    // Whether or not its token may rename, the name must not move.
    contractor.run(&["projects", "rename", "api", "payroll"]);
    sync(&contractor);
    sync(&boss);
    remember(&boss, "payroll", "salaries");
    sync(&boss);
    sync(&contractor);
    assert_eq!(notes(&contractor), ["api note"]);
    let refused = contractor.json(&["remember", "-p", "global", "a habit"]);
    assert_contains(text(&refused["warnings"][0]), "may not write to global");
}

#[test]
fn a_purge_says_when_a_seal_keeps_it_from_the_hub() {
    let hub = Hub::start();
    let laptop = hub.device("laptop", &[]);
    let note = remember(&laptop, "taxes", "taxes note");
    sync(&laptop);
    laptop.json(&["projects", "seal", "taxes"]);
    let output = laptop.run(&["forget", &note, "--purge", "--yes"]);
    assert_contains(&String::from_utf8([output.stdout, output.stderr].concat()).unwrap(), "keep 1 item");
}

#[test]
fn serving_a_folder_with_a_sealed_project_warns_of_it() {
    let laptop = laptop_with(&["api", "taxes"]);
    laptop.json(&["projects", "seal", "taxes"]);
    let mut server = laptop.command(&["--json", "serve", "--listen", "127.0.0.1:0"]).spawn().unwrap();
    let said = BufReader::new(server.stdout.take().unwrap()).lines().next();
    server.kill().and_then(|()| server.wait()).unwrap();
    let said = said.unwrap().unwrap();
    assert_eq!((said.contains("taxes is private"), said.contains("api is private")), (true, false));
}

#[test]
fn a_hub_serves_no_project_that_is_sealed_in_its_own_folder() {
    let hub = Hub::as_configured(laptop_with(&["api", "taxes"]));
    let early = hub.device("early", &[]);
    sync(&early);
    hub.machine.json(&["projects", "seal", "taxes"]);
    hub.machine.json(&["link", "add", "api:auth", "taxes:evasion"]);
    let id = remember(&hub.machine, "taxes", "refund heron");
    remember(&hub.machine, "api", "routes heron");
    remember(&early, "taxes", "receipts");
    let late = hub.device("late", &[]);
    for device in [&early, &late] {
        sync(device);
        assert_eq!(sync(device), [0, 0]);
        assert_eq!(column(&device.search("heron", &[]), "text"), ["routes heron"]);
    }
    assert!(!late.json(&["projects"]).to_string().contains("taxes"));
    traces::assert_gone(&late.data, &["evasion", "refund"]);
    assert_contains(&hub.machine.json(&["link", "list"]).to_string(), "evasion");
    assert_eq!(hub.machine.search("receipts", &[]).len(), 1);

    let http = super::http::Http::new(&hub, &hub.token("cloud", &[]));
    assert_eq!(list(&http.tool("project=taxes", "search", serde_json::json!({"query": "refund"}))["hits"]).len(), 0);
    assert!(!http.json("/v1/projects").to_string().contains("taxes"));
    assert_eq!(http.get(&format!("/v1/show?id={id}")).0, 404);

    hub.machine.json(&["projects", "unseal", "taxes"]);
    assert_eq!(http.get(&format!("/v1/show?id={id}")).0, 200);
    sync(&late);
    assert_eq!(late.search("heron", &[]).len(), 2);
}
