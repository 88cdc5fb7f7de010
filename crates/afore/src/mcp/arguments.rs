//! Reads a tool's arguments. Models send numbers and lists as strings; those are accepted, and nothing is ignored.

use std::str::FromStr;

use afore_memory::ListOptions;
use afore_model::{Error, Result};
use serde_json::{Map, Value};

use super::budget::MAX_LIMIT;
use super::tool::Tool;

pub struct Arguments(Map<String, Value>);

impl Arguments {
    pub fn checked(tool: &Tool, mut values: Map<String, Value>) -> Result<Self> {
        // Some models fill in every parameter, with null or "" for those they do not mean.
        values.retain(|_, value| !value.is_null() && value != "");
        let names = || tool.parameters.iter().map(|parameter| parameter.name);
        if let Some(unknown) = values.keys().find(|key| names().all(|name| name != *key)) {
            let names = names().collect::<Vec<_>>().join(", ");
            return Err(Error::invalid(format!("`{}` has no argument {unknown:?}. It takes: {names}.", tool.name)));
        }
        let arguments = Self(values);
        match tool.parameters.iter().find(|parameter| parameter.required && !arguments.0.contains_key(parameter.name)) {
            Some(parameter) => Err(missing(parameter.name)),
            None => Ok(arguments),
        }
    }

    pub fn text(&self, name: &str) -> Result<Option<String>> {
        match self.0.get(name) {
            None => Ok(None),
            Some(Value::String(text)) => Ok(Some(text.clone())),
            Some(Value::Number(number)) => Ok(Some(number.to_string())),
            Some(_) => Err(wrong_type(name, "a string")),
        }
    }

    pub fn required(&self, name: &str) -> Result<String> {
        self.text(name)?.ok_or_else(|| missing(name))
    }

    pub fn number(&self, name: &str) -> Result<Option<usize>> {
        let whole = |text: String| text.trim().trim_end_matches(".0").parse().ok();
        let wrong = || wrong_type(name, "a whole number, 0 or more");
        self.text(name).map_err(|_| wrong())?.map(|text| whole(text).ok_or_else(wrong)).transpose()
    }

    pub fn flag(&self, name: &str) -> Result<Option<bool>> {
        let flag = |value: &Value| value.as_bool().or_else(|| value.as_str()?.to_lowercase().parse().ok());
        self.0.get(name).map(|value| flag(value).ok_or_else(|| wrong_type(name, "true or false"))).transpose()
    }

    /// The filters and paging that lists share.
    pub fn list_options(&self, default_limit: usize) -> Result<ListOptions> {
        Ok(ListOptions {
            project: self.text("project")?,
            since: self.text("since")?,
            until: self.text("until")?,
            offset: self.number("offset")?.unwrap_or_default(),
            limit: Some(self.number("limit")?.unwrap_or(default_limit).clamp(1, MAX_LIMIT)),
        })
    }

    pub fn choice<T: FromStr<Err = Error>>(&self, name: &str) -> Result<Option<T>> {
        let named = |error: Error| Error::invalid(format!("`{name}`: {error}"));
        self.text(name)?.map(|text| text.trim().parse().map_err(named)).transpose()
    }

    /// Takes an array, a string that holds one, or values with commas between them.
    pub fn list(&self, name: &str) -> Result<Vec<String>> {
        let list = match self.0.get(name) {
            None => Some(Vec::new()),
            Some(Value::String(text)) if text.trim_start().starts_with('[') => serde_json::from_str(text).ok(),
            Some(Value::String(text)) => Some(text.split(',').map(|value| value.trim().to_owned()).collect()),
            Some(other) => serde_json::from_value(other.clone()).ok(),
        };
        list.ok_or_else(|| wrong_type(name, "a list of strings"))
    }
}

fn missing(name: &str) -> Error {
    Error::invalid(format!("The argument `{name}` is missing or empty."))
}

fn wrong_type(name: &str, expected: &str) -> Error {
    Error::invalid(format!("The argument `{name}` must be {expected}."))
}
