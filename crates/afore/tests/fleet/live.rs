//! Syncing with nobody asking for it.

use serde_json::json;

use super::http::Http;
use super::*;

#[test]
fn a_write_is_sent_by_itself_and_a_waiting_machine_hears_of_it() {
    let hub = Hub::start();
    let (mut desk, laptop) = (hub.device("desk", &[]), hub.device("laptop", &[]));
    let waiting = laptop.command(&["--json", "mail", "wait", "--timeout", "90s"]).spawn().unwrap();
    desk.variables.push(("AFORE_BACKGROUND", "1".into()));
    desk.json(&["mail", "send", "--to", "pi@laptop", "Are you there?"]);
    assert_eq!(parse(&waiting.wait_with_output().unwrap())["mail"][0]["text"], "Are you there?");
}

#[test]
fn a_running_mcp_server_keeps_its_machine_in_step_across_a_restart_of_the_hub() {
    let mut hub = Hub::start();
    let (desk, laptop) = (hub.device("desk", &[]), hub.device("laptop", &[]));
    let (mut at_desk, _on_laptop) = (McpServer::start(&desk, &[]), McpServer::start(&laptop, &[]));
    at_desk.call("remember", json!({"text": "before", "project": "api"}));
    eventually("the note arrives", || notes(&laptop) == ["before"]);
    hub.kill();
    at_desk.call("remember", json!({"text": "during", "project": "api"}));
    hub.resume();
    eventually("the second arrives", || notes(&laptop) == ["before", "during"]);
}

#[test]
fn the_event_stream_resumes_from_a_cursor() {
    let hub = Hub::start();
    let http = Http::new(&hub, &hub.token("desk", &[]));
    let send = |text| assert_eq!(http.post("/v1/mail/send", &json!({"to": ["pi@desk"], "text": text})).0, 200);
    let is_mail = |event: &serde_json::Value| event["event"] == "mail";
    send("earlier");
    let mut events = http.events(None);
    send("first");
    let first = events.find(is_mail).unwrap();
    assert_eq!(first["data"]["text"], "first");
    drop(events);

    send("second");
    send("third");
    let missed: Vec<_> =
        http.events(Some(text(&first["id"]))).filter(is_mail).take(2).map(|event| event["data"].clone()).collect();
    assert_eq!(column(&missed, "text"), ["second", "third"]);
    assert_eq!(http.get("/v1/events?after=nonsense").0, 400);
}

#[cfg(target_os = "linux")]
#[test]
fn a_server_that_can_neither_open_its_store_nor_reach_its_hub_gathers_no_threads() {
    let mut hub = Hub::start();
    let laptop = hub.device("laptop", &[]);
    hub.kill();
    laptop.configure("not TOML");
    let mut server = laptop.command(&["mcp"]).stdin(std::process::Stdio::piped()).spawn().unwrap();
    let tasks = format!("/proc/{}/task", server.id());
    let threads_after = |seconds| {
        std::thread::sleep(Duration::from_secs(seconds));
        std::fs::read_dir(&tasks).unwrap().count()
    };
    let (before, after) = (threads_after(2), threads_after(6));
    assert!(server.try_wait().unwrap().is_none(), "the server waits for its client");
    drop(server.stdin.take());
    server.wait().unwrap();
    assert!(after <= before + 3, "{before} threads became {after}");
}
