//! Clients that hold no memory, and the hub's limits.

use std::io::{Read, Write};

use serde_json::json;

use super::http::Http;
use super::*;

#[test]
fn an_agent_saves_and_finds_through_mcp_over_http_and_devices_receive_it() {
    let hub = Hub::start();
    let (http, laptop) = (Http::new(&hub, &hub.token("cloud", &[])), hub.device("laptop", &[]));
    let unfiled = http.tool("", "remember", json!({"text": "Ports start at 7000"}));
    assert_contains(text(&unfiled["error"]["message"]), "Name a project");
    let by_folder = http.tool("", "remember", json!({"text": "Ports start at 7000", "project": hub.machine.home}));
    assert_eq!(by_folder["error"]["code"], "invalid_input");

    let saved = http.tool("project=api&harness=codex", "remember", json!({"text": "Ports start at 7000"}));
    assert_eq!(http.tool("", "search", json!({"query": "ports"}))["hits"][0]["id"], saved["id"]);
    sync(&laptop);
    let hit = &laptop.search("ports", &[])[0];
    assert_eq!([&hit["author"], &hit["project"]], ["codex@cloud", "api"]);

    let offered = |query| column(list(&http.mcp(query, "tools/list", json!({}))["tools"]), "name");
    assert!(offered("tools=all").len() > offered("").len());
    assert!(offered("tools=all").iter().all(|name| !name.contains("secret")));
}

#[test]
fn health_is_open_and_metrics_count_what_happened() {
    let hub = Hub::start();
    assert_eq!(Http::new(&hub, "none").json("/health"), json!({"ok": true}));
    let laptop = hub.device("laptop", &[]);
    remember(&laptop, "api", "counted");
    sync(&laptop);
    let metrics = Http::new(&hub, &hub.token("prometheus", &["--read-only"])).get("/metrics").1;
    for line in
        ["afore_sync_received_total 2", "afore_devices 2", r#"afore_requests_total{route="/v1/sync",status="200"} 2"#]
    {
        assert!(metrics.lines().any(|own| own == line), "{line} is not in {metrics}");
    }
}

#[test]
fn too_many_requests_and_too_large_a_body_are_refused() {
    let hub = Hub::on(Machine::new(), &["--rate", "1"]);
    let (eager, token) = (Http::new(&hub, &hub.token("eager", &[])), hub.token("calm", &[]));
    assert!((0..500).any(|_| eager.get("/v1/devices").0 == 429));
    assert_eq!(Http::new(&hub, &token).post("/v1/sync", &json!("not a message")).0, 400);

    // The answer comes though the body never does.
    for route in ["/v1/sync", "/v1/notes", "/mcp"] {
        let (mut socket, mut answer) = (std::net::TcpStream::connect(hub.address()).unwrap(), [0; 12]);
        write!(
            socket,
            "POST {route} HTTP/1.1\r\nhost: hub\r\nauthorization: Bearer {token}\r\ncontent-length: 200000000\r\n\r\n"
        )
        .unwrap();
        socket.read_exact(&mut answer).unwrap();
        assert_eq!(&answer, b"HTTP/1.1 413");
    }
}
