//! Describes a tool once, for its schema and for checking its arguments.
//!
//! Schemas are written out rather than derived: several clients reject `$ref`, `anyOf`, nullable types and formats.

use std::time::Duration;

use afore_memory::Memory;
use afore_model::Result;
use rmcp::model::ToolAnnotations;
use serde_json::{Map, Value, json};

use super::arguments::Arguments;

type Run = fn(&mut Memory, &Arguments) -> Result<Value>;
type Patience = fn(&Arguments) -> Result<Duration>;

#[derive(Clone)]
pub struct Tool {
    pub name: &'static str,
    pub description: &'static str,
    pub read_only: bool,
    pub parameters: Vec<Parameter>,
    /// Whether a failure is an ordinary result with an `error` text, and a malformed call a protocol error.
    pub fails_like_mempalace: bool,
    /// For a tool that waits: how long. On a hub it answers at once, with `timed_out` if it would have waited.
    patience: Option<Patience>,
    run: Run,
}

#[derive(Clone)]
pub struct Parameter {
    pub name: &'static str,
    pub required: bool,
    schema: Value,
}

impl Parameter {
    fn new(name: &'static str, mut schema: Value, description: &str) -> Self {
        if !description.is_empty() {
            schema["description"] = description.into();
        }
        Self { name, required: false, schema }
    }

    pub fn text(name: &'static str, description: &str) -> Self {
        Self::new(name, json!({ "type": "string" }), description)
    }

    pub fn number(name: &'static str, description: &str) -> Self {
        Self::new(name, json!({ "type": "integer" }), description)
    }

    pub fn real(name: &'static str, description: &str) -> Self {
        Self::new(name, json!({ "type": "number" }), description)
    }

    pub fn object(name: &'static str, fields: &[Self], description: &str) -> Self {
        Self::new(name, object_schema(fields).into(), description)
    }

    pub fn objects(name: &'static str, fields: &[Self], description: &str) -> Self {
        Self::new(name, json!({ "type": "array", "items": object_schema(fields) }), description)
    }

    pub fn flag(name: &'static str, description: &str) -> Self {
        Self::new(name, json!({ "type": "boolean" }), description)
    }

    pub fn list(name: &'static str, description: &str) -> Self {
        Self::new(name, json!({ "type": "array", "items": { "type": "string" } }), description)
    }

    pub fn choice(name: &'static str, choices: &[&str], description: &str) -> Self {
        Self::new(name, json!({ "type": "string", "enum": choices }), description)
    }

    pub fn required(self) -> Self {
        Self { required: true, ..self }
    }
}

impl Tool {
    pub fn reading(name: &'static str, description: &'static str, parameters: Vec<Parameter>, run: Run) -> Self {
        Self { name, description, read_only: true, parameters, fails_like_mempalace: false, patience: None, run }
    }

    pub fn writing(name: &'static str, description: &'static str, parameters: Vec<Parameter>, run: Run) -> Self {
        Self { read_only: false, ..Self::reading(name, description, parameters, run) }
    }

    pub fn failing_like_mempalace(self) -> Self {
        Self { fails_like_mempalace: true, ..self }
    }

    pub fn waiting(self, patience: Patience) -> Self {
        Self { patience: Some(patience), ..self }
    }

    /// How long a hub should go on calling it while it answers `timed_out`.
    pub fn patience(&self, arguments: &Map<String, Value>) -> Duration {
        let read = |patience: Patience| patience(&Arguments::checked(self.name, &self.parameters, arguments.clone())?);
        self.patience.and_then(|patience| read(patience).ok()).unwrap_or_default()
    }

    /// Why the call is a protocol error, if it is.
    pub fn rejection(&self, arguments: &Map<String, Value>) -> Option<String> {
        let check = || {
            // An empty text is there, so the tool itself refuses it.
            let is_empty = |parameter: &Parameter| arguments.get(parameter.name).is_some_and(|value| value == "");
            let lenient = |parameter: &Parameter| Parameter {
                required: parameter.required && !is_empty(parameter),
                ..parameter.clone()
            };
            let parameters: Vec<_> = self.parameters.iter().map(lenient).collect();
            let arguments = Arguments::checked(self.name, &parameters, arguments.clone())?;
            parameters.iter().try_for_each(|Parameter { name, schema, .. }| match schema["type"].as_str() {
                Some("integer") => arguments.number(name).map(drop),
                Some("number") => arguments.real(name).map(drop),
                _ => Ok(()),
            })
        };
        self.fails_like_mempalace.then(check)?.err().map(|error| error.message)
    }

    pub fn listing(&self) -> rmcp::model::Tool {
        let mut tool = rmcp::model::Tool::new(self.name, self.description, object_schema(&self.parameters));
        tool.annotations = self.read_only.then(|| ToolAnnotations::new().read_only(true));
        tool
    }

    pub fn call(&self, memory: &mut Memory, arguments: Map<String, Value>) -> Result<Value> {
        let checked = Arguments::checked(self.name, &self.parameters, arguments);
        let answer = match checked.and_then(|arguments| (self.run)(memory, &arguments)) {
            Err(error) if self.fails_like_mempalace => {
                return Ok(json!({ "success": false, "error": error.message, "code": error.code }));
            }
            answer => answer?,
        };
        if !self.read_only {
            crate::process::index_in_background(memory);
        }
        Ok(answer)
    }
}

fn object_schema(parameters: &[Parameter]) -> Map<String, Value> {
    let properties: Map<_, _> =
        parameters.iter().map(|parameter| (parameter.name.into(), parameter.schema.clone())).collect();
    let required: Vec<_> =
        parameters.iter().filter(|parameter| parameter.required).map(|parameter| parameter.name).collect();
    let mut schema = Map::from_iter([("type".into(), "object".into()), ("properties".into(), properties.into())]);
    if !required.is_empty() {
        schema.insert("required".into(), required.into());
    }
    schema
}
