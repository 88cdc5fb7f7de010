//! The server on standard input and output. It answers `initialize` before it touches the store, and runs tools on a
//! thread of their own so that a slow one never delays a `ping`. A tool that waits does so between short
//! calls, so it delays no other tool and ends when it is cancelled.

use std::sync::{Arc, Mutex, PoisonError};

use afore_memory::Memory;
use afore_model::{Code, Error, Harness, Result};
use afore_sources::harness::of_client;
use rmcp::model::{CallToolRequestParams, CallToolResponse, ListToolsResult, PaginatedRequestParams, ServerConfig};
use rmcp::service::{RequestContext, ServerInitializeError};
use rmcp::{ErrorData, RoleServer, ServerHandler, ServiceExt};
use tokio::time::Instant;

use crate::protocol::{actor, called_tool, cancelled, introduction, listing, response};
use crate::tool::{POLL, Tool, Wording, is_waiting};
use crate::tool_set::{SECRETS, ToolSet};

/// What a server on standard input offers, and what it needs from the program that runs it.
#[derive(Debug, Clone, Copy)]
pub struct StdioServer {
    /// Which tools to offer.
    pub tools: ToolSet,
    /// Whether to offer the vault's tools too.
    pub secrets: bool,
    /// How answers are written.
    pub wording: Wording,
    /// The harness that signs what is saved; `None` to tell it from the client's name.
    pub harness: Option<Harness>,
    /// Opens the memory.
    pub open: fn() -> Result<Memory>,
    /// Called after each tool that may have stored something.
    pub after_write: fn(&mut Memory),
}

struct Connection {
    server: StdioServer,
    /// Opened by the first call, and again by the next if that failed.
    memory: Arc<Mutex<Option<Memory>>>,
}

/// Serves one client until it closes standard input.
pub fn serve(server: StdioServer) -> Result<()> {
    run(Connection { server, memory: Arc::default() })
}

/// [`serve`] with no tools. A client would report a server that just exits as broken.
pub fn serve_nothing() -> Result<()> {
    run(Idle)
}

fn run(connection: impl ServerHandler) -> Result<()> {
    let failed = |cause: &dyn std::fmt::Display| Error::new(Code::Io, format!("The MCP connection failed: {cause}."));
    let runtime =
        tokio::runtime::Builder::new_current_thread().enable_time().build().map_err(|cause| failed(&cause))?;
    let served = runtime.block_on(async {
        match connection.serve(rmcp::transport::stdio()).await {
            Ok(running) => running.waiting().await.map(drop).map_err(|cause| failed(&cause)),
            Err(ServerInitializeError::ConnectionClosed(_)) => Ok(()),
            Err(cause) => Err(failed(&cause)),
        }
    });
    // A thread may still be blocked on standard input.
    runtime.shutdown_background();
    served
}

/// It says that it has no tools, and some clients ask for them all the same.
struct Idle;

impl ServerHandler for Idle {
    async fn list_tools(
        &self,
        _: Option<PaginatedRequestParams>,
        _: RequestContext<RoleServer>,
    ) -> Result<ListToolsResult, ErrorData> {
        Ok(listing(&[]))
    }
}

impl Connection {
    fn tools(&self) -> Vec<&'static Tool> {
        let mut tools = self.server.tools.tools();
        if self.server.secrets {
            tools.extend(SECRETS.iter());
        }
        tools
    }

    /// Runs `work` on a thread that may block, once no other call has the memory.
    async fn with_memory<T: Send + 'static>(
        &self,
        actor: &'static str,
        work: impl FnOnce(&mut Memory) -> Result<T> + Send + 'static,
    ) -> Result<T> {
        let (slot, open) = (Arc::clone(&self.memory), self.server.open);
        let called = tokio::task::spawn_blocking(move || {
            let mut slot = slot.lock().unwrap_or_else(PoisonError::into_inner);
            let mut memory = match slot.take().filter(Memory::is_current) {
                Some(memory) => memory,
                None => open()?.serving().for_agent(actor),
            };
            let outcome = work(&mut memory);
            *slot = Some(memory);
            outcome
        });
        called.await.unwrap_or_else(|cause| Err(Error::new(Code::Internal, format!("The tool failed: {cause}."))))
    }
}

impl ServerHandler for Connection {
    fn get_info(&self) -> ServerConfig {
        introduction()
    }

    async fn list_tools(
        &self,
        _: Option<PaginatedRequestParams>,
        _: RequestContext<RoleServer>,
    ) -> Result<ListToolsResult, ErrorData> {
        Ok(listing(&self.tools()))
    }

    async fn call_tool(
        &self,
        request: CallToolRequestParams,
        context: RequestContext<RoleServer>,
    ) -> Result<CallToolResponse, ErrorData> {
        let StdioServer { tools, harness, wording, after_write, .. } = self.server;
        let tool = called_tool(tools, &self.tools(), &request)?;
        let actor = actor(harness.or_else(|| of_client(&context.client_info()?.name)));
        let arguments = request.arguments.unwrap_or_default();
        let (deadline, mut seen) = (Instant::now() + tool.handler().timeout(&arguments), None);
        loop {
            let (arguments, call, is_last) = (arguments.clone(), context.ct.clone(), Instant::now() >= deadline);
            let called = self.with_memory(actor, move |memory| {
                let arrival = if is_last { None } else { Some(memory.store().last_arrival()?) };
                // A call that was cancelled while it queued must not write.
                let is_due = !call.is_cancelled() && (is_last || arrival != seen);
                Ok((arrival, is_due.then(|| tool.call_once(memory, arguments, wording, after_write))))
            });
            match called.await {
                Err(error) => return Ok(response(Err(error))),
                Ok((_, Some(answer))) if is_last || !is_waiting(&answer) => return Ok(response(answer)),
                Ok((arrival, _)) => seen = arrival,
            }
            tokio::select! {
                () = context.ct.cancelled() => return Err(cancelled()),
                () = tokio::time::sleep(POLL) => {}
            }
        }
    }
}
