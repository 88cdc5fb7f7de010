//! A request's query string. What no route takes is refused, so that a mistyped filter never matches everything.

use std::fmt::Display;
use std::path::Path;
use std::str::FromStr;

use afore_memory::ListOptions;
use afore_model::text::head;
use afore_model::{Error, Result};
use afore_store::Grant;

const DEFAULT_LIMIT: usize = 100;
const MAX_LIMIT: usize = 1_000;

pub struct Params {
    /// Those that have not been taken yet.
    pairs: Vec<(String, String)>,
    /// `None` on the local page.
    pub grant: Option<Grant>,
}

impl Params {
    pub fn new(pairs: Vec<(String, String)>, grant: Option<Grant>) -> Self {
        Self { pairs, grant }
    }

    /// An empty value counts as none, as a form's empty field does.
    pub fn text(&mut self, name: &str) -> Option<String> {
        self.take(name).filter(|value| !value.is_empty())
    }

    pub fn required(&mut self, name: &str) -> Result<String> {
        self.text(name).ok_or_else(|| Error::invalid(format!("The parameter `{name}` is missing.")))
    }

    pub fn parsed<T: FromStr<Err: Display>>(&mut self, name: &str) -> Result<Option<T>> {
        self.text(name).map(|value| parse(name, &value)).transpose()
    }

    /// Every value of a parameter that may be repeated.
    pub fn all(&mut self, name: &str) -> Vec<String> {
        std::iter::from_fn(|| self.take(name)).filter(|value| !value.is_empty()).collect()
    }

    /// [`Self::all`], where commas part values too.
    pub fn all_parsed<T: FromStr<Err: Display>>(&mut self, name: &str) -> Result<Vec<T>> {
        self.all(name).iter().flat_map(|values| values.split(',')).map(|value| parse(name, value)).collect()
    }

    pub fn flag(&mut self, name: &str) -> Result<bool> {
        match self.take(name).as_deref() {
            None | Some("false" | "0") => Ok(false),
            Some("" | "true" | "1") => Ok(true),
            Some(_) => Err(Error::invalid(format!("The parameter `{name}` is `true` or `false`."))),
        }
    }

    pub fn project(&mut self) -> Result<Option<String>> {
        self.text("project").map(project_name).transpose()
    }

    pub fn offset(&mut self) -> Result<usize> {
        Ok(self.parsed("offset")?.unwrap_or(0))
    }

    pub fn limit(&mut self) -> Result<usize> {
        self.limit_or(DEFAULT_LIMIT)
    }

    pub fn limit_or(&mut self, default: usize) -> Result<usize> {
        let limit = Some(self.parsed("limit")?.unwrap_or(default)).filter(|limit| (1..=MAX_LIMIT).contains(limit));
        limit.ok_or_else(|| Error::invalid(format!("The limit is from 1 to {MAX_LIMIT}. Read on with `offset`.")))
    }

    pub fn list_options(&mut self) -> Result<ListOptions> {
        let (project, since, until) = (self.project()?, self.text("since"), self.text("until"));
        Ok(ListOptions { project, since, until, offset: self.offset()?, limit: Some(self.limit()?) })
    }

    pub fn finish(self) -> Result<()> {
        self.pairs.first().map_or(Ok(()), |(name, _)| {
            Err(Error::invalid(format!("This route takes no parameter {:?}, or takes it only once.", head(name, 80))))
        })
    }

    fn take(&mut self, name: &str) -> Option<String> {
        Some(self.pairs.remove(self.pairs.iter().position(|(own, _)| own == name)?).1)
    }
}

fn parse<T: FromStr<Err: Display>>(name: &str, value: &str) -> Result<T> {
    value.parse().map_err(|cause| Error::invalid(format!("The parameter `{name}` is wrong: {cause}")))
}

/// The library would take a folder too, and look at it on the server's own disk.
pub fn project_name(name: String) -> Result<String> {
    let path = Path::new(name.trim());
    if path.has_root() || path.is_absolute() || [".", "..", "~"].iter().any(|start| path.starts_with(start)) {
        return Err(Error::invalid("Over HTTP a project is given by its name or id, not by its folder."));
    }
    Ok(name)
}
