//! MemPalace's tools and event stream on a hub.

use std::io::{BufRead, BufReader};
use std::time::Duration;

use afore_testing::{Hub, Machine, assert_contains, text};
use serde_json::{Value, json};

struct Client {
    http: ureq::Agent,
    url: String,
    token: String,
}

impl Client {
    fn of(hub: &Hub, device: &str, flags: &[&str]) -> Self {
        let settings = ureq::Agent::config_builder().http_status_as_error(false).proxy(None);
        let http = settings.timeout_global(Some(Duration::from_secs(60))).build().into();
        Self { http, url: hub.url.clone(), token: format!("Bearer {}", hub.token(device, flags)) }
    }

    /// The whole JSON-RPC reply, to a request as bare as MemPalace accepts.
    fn post(&self, tool: &str, arguments: Value) -> Value {
        let params = json!({"name": format!("mempalace_{tool}"), "arguments": arguments});
        let request = self.http.post(format!("{}/mcp", self.url)).header("authorization", &self.token);
        let body = json!({"jsonrpc": "2.0", "id": 1, "method": "tools/call", "params": params}).to_string();
        let reply = request.content_type("application/json").send(body).unwrap().body_mut().read_to_string().unwrap();
        serde_json::from_str(&reply).unwrap_or_else(|_| panic!("{reply}"))
    }

    fn call(&self, tool: &str, arguments: Value) -> Value {
        serde_json::from_str(text(&self.post(tool, arguments)["result"]["content"][0]["text"])).unwrap()
    }

    fn announce(&self, stream: &str, body: &str) -> String {
        let event = json!({"type": "notice", "stream": stream, "room": "r", "from_agent": "pi@desk", "to_agent": "*", "body": body});
        text(&self.call("event_append", event)["event"]["id"]).to_owned()
    }

    /// The status, and the lines that are neither blank nor comments.
    fn follow(&self, query: &str, last: &str) -> (u16, impl Iterator<Item = String> + use<>) {
        let request = self.http.get(format!("{}/logstream/stream?{query}", self.url));
        let response = request.header("authorization", &self.token).header("last-event-id", last).call().unwrap();
        let (status, lines) = (response.status().as_u16(), BufReader::new(response.into_body().into_reader()).lines());
        (status, lines.map(Result::unwrap).filter(|line| !line.is_empty() && !line.starts_with(':')))
    }
}

fn hub() -> Hub {
    Hub::on(Machine::new(), &["--tools", "mempalace"])
}

/// The id and body of the next frame.
fn frame(lines: &mut impl Iterator<Item = String>) -> [String; 2] {
    let [id, name, data] = [(); 3].map(|()| lines.next().unwrap());
    assert_eq!(name, "event: logstream");
    let event: Value = serde_json::from_str(data.strip_prefix("data: ").unwrap()).unwrap();
    assert_eq!(id, format!("id: {}", text(&event["id"])));
    [text(&event["id"]), text(&event["body"])].map(str::to_owned)
}

#[test]
fn the_stream_follows_filters_and_resumes() {
    let hub = hub();
    let client = Client::of(&hub, "desk", &[]);
    let first = client.announce("fleet", "before");
    let (_, mut live) = client.follow("stream=fleet", "");
    client.announce("other", "elsewhere");
    let (second, third) = (client.announce("fleet", "two\nlines"), client.announce("fleet", "third"));
    assert_eq!(frame(&mut live), [&second, "two\nlines"]);
    assert_eq!(frame(&mut live)[0], third);
    let resuming = format!("stream=fleet&since_event_id={first}");
    assert_eq!(frame(&mut client.follow(&resuming, "").1)[0], second);
    assert_eq!(frame(&mut client.follow(&resuming, &second).1)[0], third);
    for query in ["status=done", "since_event_id=evt_missing", "colour=red"] {
        assert_eq!(client.follow(query, "").0, 400, "{query}");
    }
    assert_eq!(Client { token: "Bearer wrong".into(), ..client }.follow("", "").0, 401);
}

#[test]
fn many_waiting_agents_hold_up_nobody_and_all_wake() {
    let hub = hub();
    let clients = ["a", "b", "c", "d", "e", "desk"].map(|device| Client::of(&hub, device, &[]));
    std::thread::scope(|scope| {
        let wait = |client: &Client| client.call("event_wait", json!({"stream": "fleet", "timeout_ms": 120_000}));
        let waiting: Vec<_> = clients.iter().cycle().take(24).map(|client| scope.spawn(move || wait(client))).collect();
        assert_eq!(clients[5].call("event_wait", json!({"stream": "fleet", "timeout_ms": 500}))["timed_out"], true);
        clients[5].announce("fleet", "go");
        waiting.into_iter().for_each(|waiter| assert_eq!(waiter.join().unwrap()["events"][0]["body"], "go"));
    });
}

#[test]
fn a_token_s_limits_hold_and_the_hub_s_files_are_not_read() {
    let hub = hub();
    let (owner, drawer) =
        (Client::of(&hub, "desk", &[]), |wing| json!({"wing": wing, "room": "r", "content": "Herons"}));
    let ids = ["shop", "client"].map(|wing| owner.call("add_drawer", drawer(wing))["drawer_id"].take());
    let guest = Client::of(&hub, "guest", &["--project", "shop", "--read-only"]);
    assert_eq!(guest.call("list_wings", json!({}))["wings"], json!({"shop": 1}));
    assert_eq!(guest.call("search", json!({"query": "herons"}))["results"][0]["drawer_id"], ids[0]);
    assert_eq!(guest.call("get_drawers", json!({"drawer_ids": ids}))["errors"], 1);
    assert_eq!(guest.call("delete_drawer", json!({"drawer_id": ids[0]}))["code"], "forbidden");
    assert_contains(text(&owner.call("mine", json!({"source": hub.machine.home}))["error"]), "reads no files");
    let codes = [("nothing", json!({})), ("search", json!({}))].map(|(tool, arguments)| owner.post(tool, arguments));
    assert_eq!(codes.each_ref().map(|reply| &reply["error"]["code"]), [-32601, -32602]);
}
