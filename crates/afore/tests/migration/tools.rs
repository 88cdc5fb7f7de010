//! MemPalace's tools, where the recording does not reach.

use afore_testing::{Machine, Transcript, assert_contains, column, list, sorted, text, write};
use serde_json::{Value, json};

use crate::{Agent, hit};

fn add(agent: &mut Agent, wing: &str, room: &str, content: &str) -> Value {
    agent.call("add_drawer", json!({"wing": wing, "room": room, "content": content}))["drawer_id"].take()
}

fn found(agent: &mut Agent, arguments: Value) -> Vec<String> {
    sorted(column(list(&agent.call("search", arguments)["results"]), "text"))
}

#[test]
fn adding_a_text_again_after_it_was_changed_or_deleted_keeps_it() {
    let machine = Machine::new();
    let mut agent = Agent::on(&machine);
    let first = add(&mut agent, "shop", "plans", "Ship on Monday");
    agent.call("update_drawer", json!({"drawer_id": first, "content": "Ship on Friday", "wing": "depot"}));
    let second = add(&mut agent, "shop", "plans", "Ship on Monday");
    assert_eq!(add(&mut agent, "shop", "plans", "Ship on Monday"), second);
    agent.call("delete_drawer", json!({"drawer_id": second}));
    add(&mut agent, "shop", "plans", "Ship on Monday");
    assert_eq!(agent.call("list_wings", json!({}))["wings"], json!({"depot": 1, "shop": 1}));
    assert_eq!(hit(&machine, "Friday")["former_id"], first);
    let chunk = format!("{}_chunk_000001", text(&first));
    assert_contains(&agent.refusal("delete_drawer", json!({"drawer_id": chunk})), "one piece");
}

#[test]
fn a_checkpoint_keeps_what_differs_in_one_value() {
    let machine = Machine::new();
    let mut agent = Agent::on(&machine);
    let words: String =
        (b'a'..=b'z').map(|letter| format!("{}ing ", char::from(letter).to_string().repeat(4))).collect();
    add(&mut agent, "shop", "db", &format!("{words} port 5432"));
    let items = ["port 6543", "port 5432!"]
        .map(|end| json!({"wing": "shop", "room": "db", "content": format!("{words} {end}")}));
    let answer = agent.call("checkpoint", json!({"items": [items[0], items[1], {"wing": "shop"}]}));
    assert_eq!(["added", "duplicates", "errors"].map(|part| list(&answer[part]).len()), [1, 1, 1]);
}

#[test]
fn what_afore_holds_itself_is_in_rooms_too_and_filters_come_before_the_cut() {
    let machine = Machine::with(&[Transcript::new("one").user("The heron is slow")]);
    machine.json(&["remember", "The heron likes fish", "--project", "my-app"]);
    let mut agent = Agent::on(&machine);
    for number in 0..20 {
        add(&mut agent, "my_app", "birds", &format!("heron heron {number}"));
    }
    let taxonomy = json!({"my-app": {"birds": 20, "general": 1}, "shop": {"conversations": 1}});
    assert_eq!(agent.call("get_taxonomy", json!({}))["taxonomy"], taxonomy);
    assert_eq!(found(&mut agent, json!({"query": "heron", "room": "general", "limit": 1})), ["The heron likes fish"]);
    assert_eq!(found(&mut agent, json!({"query": "heron", "room": "conversations"})), ["The heron is slow"]);
    let session = agent.call("list_drawers", json!({"wing": "shop"}))["drawers"][0]["drawer_id"].take();
    assert_contains(text(&agent.call("get_drawer", json!({"drawer_id": session}))["content"]), "The heron is slow");
}

#[test]
fn a_sealed_project_stays_sealed() {
    let machine = Machine::new();
    let mut agent = Agent::on(&machine);
    let id = add(&mut agent, "client", "money", "The fee is secret");
    add(&mut agent, "shop", "money", "Prices are in cents");
    let ends = json!({"source_wing": "shop", "source_room": "money", "target_wing": "client", "target_room": "money"});
    agent.call("create_tunnel", ends);
    machine.configure("[privacy]\nsealed_projects = ['client']");
    assert!(found(&mut agent, json!({"query": "fee"})).is_empty());
    assert_eq!(agent.call("list_wings", json!({}))["wings"], json!({"shop": 1}));
    assert_eq!(agent.call("list_tunnels", json!({})), json!([]));
    assert_eq!(agent.call("check_duplicate", json!({"content": "The fee is secret"}))["is_duplicate"], false);
    assert_contains(&agent.refusal("get_drawer", json!({"drawer_id": id})), "not found");
    assert_contains(&agent.refusal("add_drawer", json!({"wing": "client", "room": "r", "content": "x"})), "sealed");
}

#[test]
fn superseding_one_value_leaves_the_others() {
    let machine = Machine::new();
    machine.json(&["fact", "add", "shop", "uses", "redis", "--project", "shop"]);
    machine.json(&["fact", "add", "shop", "uses", "mysql", "--project", "shop"]);
    let mut agent = Agent::on(&machine);
    let change = json!({"subject": "shop", "predicate": "uses", "old_object": "mysql", "new_object": "sqlite"});
    agent.call("kg_supersede", change);
    let facts = agent.call("kg_query", json!({"entity": "shop"}));
    assert_eq!(column(list(&facts["active_facts"]), "object"), ["redis", "sqlite"]);
    assert_eq!(column(list(&facts["historical_facts"]), "object"), ["mysql"]);
}

#[test]
fn sync_prunes_nothing_and_says_so() {
    let machine = Machine::new();
    let (mut agent, folder) = (Agent::on(&machine), machine.home.join("shop"));
    write(&folder.join("guide.md"), "# Guide\nFeed the plover.");
    agent.call("mine", json!({"source": folder}));
    std::fs::remove_file(folder.join("guide.md")).unwrap();
    let answer = agent.call("sync", json!({"apply": true}));
    assert_eq!([&answer["missing"], &answer["removed_drawers"]], [1, 0]);
    assert_contains(text(&answer["notice"]), "never removes");
    assert_eq!(found(&mut agent, json!({"query": "plover"})).len(), 1);
}

#[test]
fn events_and_afore_s_own_mail_are_one() {
    let machine = Machine::new();
    let mut agent = Agent::on(&machine);
    let ask = machine.json(&["mail", "send", "--to", "pi@laptop", "Check the build"])["id"].take();
    assert_eq!(agent.call("event_wait", json!({"to_agent": "pi@laptop", "status": "open"}))["events"][0]["id"], ask);
    agent.call("event_ack", json!({"event_id": ask, "from_agent": "pi@laptop", "status": "applied"}));
    let task = json!({
        "project": "shop", "from_agent": "pi@laptop", "to_agent": "codex@laptop", "goal": "Add retries",
        "branch": "main", "base_commit": "9f3c2ab", "done": "Tests pass",
    });
    let id = agent.call("task_create", task)["task"]["id"].take();
    assert_eq!(column(list(&machine.json(&["mail", "inbox"])["mail"]), "former_id"), [text(&id)]);
}
