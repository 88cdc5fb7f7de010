//! Answers an event on a thread, so that a lock, a slow disk or a panic cannot hold the agent up.

use std::sync::mpsc::{RecvTimeoutError, Sender, channel};
use std::time::{Duration, Instant};

use afore_memory::{Environment, HOOK_TIMEOUT_MS, Hooks, Memory, Moment, Reaction};
use afore_model::{Code, Error, Harness, Result};
use afore_sources::dialect::{Dialect, Occasion};
use serde_json::{Value, json};

use super::incoming::{self, PROBE};
use super::{borrowed, calls, outgoing};

/// How long to wait for the outcome to be noted: a disk that made the hook late may hold that up too.
const NOTE_TIMEOUT: Duration = Duration::from_millis(300);

enum Step {
    Allowed(Duration),
    Read { event: String, is_start: bool },
    Done(Result<Value>),
}

pub fn answer(harness: Harness, dialect: &'static Dialect, environment: Environment) -> Value {
    let (started, (steps, progress)) = (Instant::now(), channel());
    let worker = environment.clone();
    #[cfg(all(target_os = "linux", target_env = "gnu"))]
    share_one_heap();
    std::thread::spawn(move || tell(&steps, Step::Done(work(harness, dialect, worker, &steps))));
    let (mut timeout, mut event, mut is_start) = (Duration::from_millis(HOOK_TIMEOUT_MS), None, false);
    let outcome = loop {
        match progress.recv_timeout(timeout.saturating_sub(started.elapsed())) {
            Ok(Step::Allowed(allowed)) => timeout = allowed,
            Ok(Step::Read { event: name, is_start: starts }) => (event, is_start) = (Some(name), starts),
            Ok(Step::Done(outcome)) => break outcome,
            Err(RecvTimeoutError::Timeout) => {
                let limit = timeout.as_millis();
                let message = format!("It gave up after {limit} ms: the store was locked, or the disk was slow.");
                break Err(Error::new(Code::Busy, message));
            }
            Err(RecvTimeoutError::Disconnected) => {
                break Err(Error::new(Code::Internal, "It crashed. Please report this."));
            }
        }
    };
    let (task, failure) = (task_name(harness, event.as_deref()), outcome.as_ref().err().cloned());
    let (noted, wait) = channel::<()>();
    std::thread::spawn(move || {
        environment.note_outcome(&task_name(harness, None), None);
        environment.note_outcome(&task, failure.as_ref().map(|error| error.message.as_str()));
        failure.iter().for_each(crate::logging::failed);
        drop(noted);
    });
    if wait.recv_timeout(NOTE_TIMEOUT) == Err(RecvTimeoutError::Timeout) {
        tracing::debug!("the outcome of a hook was not noted in time");
    }
    outcome.unwrap_or_else(|cause| {
        eprintln!("afore: {cause}");
        let reaction = if is_start { Reaction::unavailable(&cause.message) } else { Reaction::default() };
        outgoing::shape(dialect, event.as_deref().unwrap_or_default(), &reaction)
    })
}

/// glibc would give the worker a heap of its own, and grow that with a system call for each page.
#[cfg(all(target_os = "linux", target_env = "gnu"))]
#[expect(unsafe_code, reason = "it only sets a number, before any thread starts")]
fn share_one_heap() {
    unsafe { libc::mallopt(libc::M_ARENA_MAX, 1) };
}

fn tell(steps: &Sender<Step>, step: Step) {
    if steps.send(step).is_err() {
        tracing::debug!("a hook went on after its deadline");
    }
}

/// Each event has its own fault, so that one that never opens the store does not clear another's.
fn task_name(harness: Harness, event: Option<&str>) -> String {
    event.map_or_else(|| format!("{harness} hook"), |event| format!("{harness} hook {event}"))
}

fn work(harness: Harness, dialect: &Dialect, mut environment: Environment, steps: &Sender<Step>) -> Result<Value> {
    let allow = |hooks: &Hooks| tell(steps, Step::Allowed(hooks.timeout()));
    // A fault in the configuration is reported once it is known what to answer.
    let hooks = Hooks::load(environment.clone()).inspect(allow);
    let report = incoming::read_object()?;
    if report["hook_event_name"] == PROBE {
        let data = environment.data.clone();
        Memory::open(environment)?.for_agent(harness.name()).hot(None)?;
        return Ok(json!({ "data": data }));
    }
    if let Some(caller) = borrowed::caller(harness, &report, &environment) {
        let hooks = hooks?;
        if let Some(request) = borrowed::pause(caller, &report).and_then(|pause| hooks.capture_for(&pause)) {
            crate::background::request_capture(&environment, &request)?;
        }
        return Ok(json!({}));
    }
    let Some(incoming::Incoming { name, cwd, event }) = incoming::parse(harness, dialect, &report)? else {
        return Ok(json!({}));
    };
    let is_start = matches!(event.moment, Moment::Started | Moment::Resumed | Moment::Compacted);
    tell(steps, Step::Read { event: name.clone(), is_start });
    if (matches!(event.moment, Moment::Prompt(_)) || (is_start && !dialect.has(Occasion::Prompt)))
        && let Err(error) = calls::note(&environment, harness, &event.session)
    {
        tracing::warn!(code = %error.code, "could not note a hook's call");
    }
    environment.cwd = cwd.map_or_else(|| environment.cwd.clone(), |cwd| environment.absolute(&cwd));
    let hooks = hooks?.in_folder(environment.cwd.clone());
    let reaction = hooks.react(&event);
    if is_start && !event.is_subagent {
        crate::process::sync_in_background(&environment);
    }
    if let Some(request) = hooks.capture_for(&event) {
        match crate::background::request_capture(&environment, &request) {
            // A briefing that is ready is worth more than the catching up.
            Err(error) if is_start => tracing::warn!(code = %error.code, "could not ask for a capture"),
            requested => requested?,
        }
    }
    Ok(outgoing::shape(dialect, &name, &reaction?))
}
