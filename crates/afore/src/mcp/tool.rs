//! Describes a tool once, for its schema and for checking its arguments.
//!
//! Schemas are written out rather than derived: several clients reject `$ref`, `anyOf`, nullable types and formats.

use afore_memory::Memory;
use afore_model::Result;
use rmcp::model::ToolAnnotations;
use serde_json::{Map, Value, json};

use super::arguments::Arguments;

type Run = fn(&mut Memory, &Arguments) -> Result<Value>;

#[derive(Clone)]
pub struct Tool {
    pub name: &'static str,
    pub description: &'static str,
    pub read_only: bool,
    pub parameters: Vec<Parameter>,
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
        Self { name, description, read_only: true, parameters, run }
    }

    pub fn writing(name: &'static str, description: &'static str, parameters: Vec<Parameter>, run: Run) -> Self {
        Self { read_only: false, ..Self::reading(name, description, parameters, run) }
    }

    pub fn listing(&self) -> rmcp::model::Tool {
        let properties: Map<_, _> =
            self.parameters.iter().map(|parameter| (parameter.name.into(), parameter.schema.clone())).collect();
        let required: Vec<_> =
            self.parameters.iter().filter(|parameter| parameter.required).map(|parameter| parameter.name).collect();
        let mut schema = Map::from_iter([("type".into(), "object".into()), ("properties".into(), properties.into())]);
        if !required.is_empty() {
            schema.insert("required".into(), required.into());
        }
        let mut tool = rmcp::model::Tool::new(self.name, self.description, schema);
        tool.annotations = self.read_only.then(|| ToolAnnotations::new().read_only(true));
        tool
    }

    pub fn call(&self, memory: &mut Memory, arguments: Map<String, Value>) -> Result<Value> {
        let answer = (self.run)(memory, &Arguments::checked(self, arguments)?)?;
        if !self.read_only {
            crate::process::index_in_background(memory);
        }
        Ok(answer)
    }
}
