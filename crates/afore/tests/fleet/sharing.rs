//! Which projects go where.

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
    phone.json(&["hubs", "subscribe", "--all"]);
    sync(&phone);
    assert_eq!(notes(&phone).len(), 3);
}
