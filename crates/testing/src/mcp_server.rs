//! A running MCP server, whose client is pi.

use std::io::{BufRead, BufReader, Write};
use std::process::{Child, ChildStdout, Stdio};

use serde_json::{Value, json};

use crate::{Machine, column, list, text};

pub struct McpServer {
    child: Child,
    answers: BufReader<ChildStdout>,
    requests: u64,
}

impl McpServer {
    pub fn start(machine: &Machine, flags: &[&str]) -> Self {
        let mut child = machine.command(&[&["mcp"], flags].concat()).stdin(Stdio::piped()).spawn().unwrap();
        let mut server = Self { answers: BufReader::new(child.stdout.take().unwrap()), child, requests: 0 };
        let client = json!({"name": "pi", "version": "1"});
        server.ask("initialize", json!({"protocolVersion": "2025-06-18", "capabilities": {}, "clientInfo": client}));
        server.send(&json!({"jsonrpc": "2.0", "method": "notifications/initialized"}));
        server
    }

    pub fn tools(&mut self) -> Vec<String> {
        column(list(&self.ask("tools/list", json!({}))["tools"]), "name")
    }

    /// The tool's answer, which for a failure has `error`.
    pub fn call(&mut self, tool: &str, arguments: Value) -> Value {
        let result = self.ask("tools/call", json!({"name": tool, "arguments": arguments}));
        serde_json::from_str(text(&result["content"][0]["text"])).unwrap()
    }

    /// The result of any request.
    pub fn ask(&mut self, method: &str, params: Value) -> Value {
        self.requests += 1;
        self.send(&json!({"jsonrpc": "2.0", "id": self.requests, "method": method, "params": params}));
        let mut line = String::new();
        self.answers.read_line(&mut line).unwrap();
        serde_json::from_str::<Value>(&line).unwrap()["result"].take()
    }

    fn send(&mut self, message: &Value) {
        writeln!(self.child.stdin.as_mut().unwrap(), "{message}").unwrap();
    }
}

impl Drop for McpServer {
    fn drop(&mut self) {
        drop(self.child.stdin.take());
        let _ = self.child.wait();
    }
}
