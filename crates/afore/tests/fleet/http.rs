//! A plain HTTP client for a hub.

use std::io::{BufRead, BufReader};
use std::time::Duration;

use afore_testing::*;
use serde_json::{Value, json};
use ureq::{Agent, BodyReader};

pub struct Http {
    url: String,
    authorization: String,
    agent: Agent,
}

pub struct Events(BufReader<BodyReader<'static>>);

impl Http {
    pub fn new(hub: &Hub, token: &str) -> Self {
        // A hub may close a connection whose body it refused unread, so none is used twice.
        let config = Agent::config_builder()
            .max_idle_connections(0)
            .http_status_as_error(false)
            .proxy(None)
            .max_idle_connections(0)
            .timeout_global(Some(Duration::from_secs(90)));
        Self { url: hub.url.clone(), authorization: format!("Bearer {token}"), agent: config.build().new_agent() }
    }

    pub fn get(&self, route: &str) -> (u16, String) {
        let request = self.agent.get(format!("{}{route}", self.url)).header("authorization", &self.authorization);
        let mut response = request.call().unwrap();
        (response.status().as_u16(), response.body_mut().read_to_string().unwrap())
    }

    pub fn post(&self, route: &str, body: &Value) -> (u16, String) {
        let request = self.agent.post(format!("{}{route}", self.url)).header("authorization", &self.authorization);
        let request = request.header("accept", "application/json, text/event-stream").content_type("application/json");
        let mut response = request.send(body.to_string()).unwrap();
        (response.status().as_u16(), response.body_mut().read_to_string().unwrap())
    }

    #[track_caller]
    pub fn json(&self, route: &str) -> Value {
        let (status, body) = self.get(route);
        assert_eq!(status, 200, "{route}: {body}");
        serde_json::from_str(&body).unwrap()
    }

    /// The result of an MCP request to `/mcp` with this query.
    #[track_caller]
    pub fn mcp(&self, query: &str, method: &str, params: Value) -> Value {
        let request = json!({"jsonrpc": "2.0", "id": 1, "method": method, "params": params});
        let (status, body) = self.post(&format!("/mcp?{query}"), &request);
        assert_eq!(status, 200, "{body}");
        serde_json::from_str::<Value>(&body).unwrap()["result"].take()
    }

    #[track_caller]
    pub fn tool(&self, query: &str, name: &str, arguments: Value) -> Value {
        let result = self.mcp(query, "tools/call", json!({"name": name, "arguments": arguments}));
        serde_json::from_str(text(&result["content"][0]["text"])).unwrap()
    }

    pub fn events(&self, cursor: Option<&str>) -> Events {
        let mut request =
            self.agent.get(format!("{}/v1/events", self.url)).header("authorization", &self.authorization);
        if let Some(cursor) = cursor {
            request = request.header("last-event-id", cursor);
        }
        Events(BufReader::new(request.call().unwrap().into_body().into_reader()))
    }
}

impl Iterator for Events {
    /// An object with `event`, `data` and perhaps `id`.
    type Item = Value;

    fn next(&mut self) -> Option<Value> {
        let mut event = json!({});
        for line in (&mut self.0).lines().map_while(Result::ok) {
            match line.split_once(": ") {
                Some(("data", data)) => event["data"] = serde_json::from_str(data).unwrap(),
                Some((field @ ("event" | "id"), value)) => event[field] = value.into(),
                _ if line.is_empty() && event.get("event").is_some() => return Some(event),
                _ => {}
            }
        }
        None
    }
}
