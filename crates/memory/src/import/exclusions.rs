//! What the privacy policy and the configuration keep out of the store.

use std::path::{Path, PathBuf, is_separator};

use afore_files::below_home;
use afore_model::{Code, Error, Result};
use globset::{GlobBuilder, GlobSet, GlobSetBuilder};

use crate::caller::Caller;
use crate::config::Import;
use crate::context::Context;
use crate::environment::Environment;
use crate::policy::rules::{Limit, Policy, Rule};
use crate::policy::settings;
use crate::projects::catalog::Catalog;
use crate::projects::filing::Filing;
use crate::projects::layouts;
use crate::projects::withheld::Withheld;

pub struct Exclusions {
    paths: GlobSet,
    projects: Vec<String>,
    rules: Vec<Rule>,
    repositories: Withheld,
    home: PathBuf,
}

impl Exclusions {
    pub fn of(context: &Context, caller: &Caller) -> Result<Self> {
        Self::by(&settings::current(context, caller, &Catalog::load(&context.store)?)?, context)
    }

    /// [`Self::of`], for a policy that is loaded already.
    pub fn by(policy: &Policy, context: &Context) -> Result<Self> {
        let (config, environment) = (&context.config.import, &context.environment);
        let mut repositories = Withheld::new(environment);
        for pattern in &config.exclude_paths {
            add_repositories(&mut repositories, pattern.trim_end_matches(is_separator), environment);
        }
        let rules: Vec<Rule> = policy.rules(Limit::Excluded).cloned().collect();
        for folder in rules.iter().flat_map(|rule| &rule.folders) {
            repositories.add_name(folder);
            repositories.add_repository(folder);
        }
        let absolute = |name: &String| match below_home(name).is_some() {
            true => environment.absolute(name.as_ref()).to_string_lossy().into_owned(),
            false => name.trim_end_matches(is_separator).to_owned(),
        };
        let projects: Vec<String> =
            rules.iter().filter(|rule| rule.is_listed).map(|rule| absolute(&rule.name)).collect();
        projects.iter().for_each(|project| repositories.add_name(project));
        let paths = path_patterns(config, &environment.home)?;
        Ok(Self { paths, projects, rules, repositories, home: environment.home.clone() })
    }

    /// Whether nothing is excluded.
    pub fn is_empty(&self) -> bool {
        self.paths.is_empty() && self.rules.is_empty()
    }

    /// Whether a pattern matches `path` or a folder above it.
    pub fn has_path(&self, path: &Path) -> bool {
        // `dir/**` is meant to cover work done in `dir` itself.
        !self.paths.is_empty() && path.join("_").ancestors().any(|path| self.paths.is_match(path))
    }

    /// Whether the project is excluded, by its identity, its name or its folder, or may be a worktree of one that is.
    pub fn has_project(&self, name: &str, filing: &Filing) -> bool {
        let names = [Some(name), Some(&filing.scope.name), filing.scope.root.as_deref()];
        self.projects.iter().any(|excluded| names.iter().flatten().any(|name| name.eq_ignore_ascii_case(excluded)))
            || self.rules.iter().any(|rule| rule.covers(filing.id, &filing.scope, &self.home))
            || self.has_repository_of(filing)
    }

    /// Whether a removed folder with this remote may have been a worktree of an excluded repository.
    pub fn has_remote(&self, key: &str) -> bool {
        self.repositories.has_remote(key) || self.repositories.has_name_of_remote(key)
    }

    fn has_repository_of(&self, Filing { scope, .. }: &Filing) -> bool {
        let Some(root) = scope.root.as_deref().filter(|_| !self.is_empty()) else {
            return false;
        };
        let beside = layouts::worktree(root, &self.home).and_then(|worktree| worktree.beside);
        self.repositories.covers(scope)
            || [Some(root), beside.as_deref()].into_iter().flatten().any(|folder| self.has_path(folder.as_ref()))
            || self.has_remote(&scope.key) && !Path::new(root).exists()
    }
}

/// The patterns of `exclude_paths`.
pub fn path_patterns(config: &Import, home: &Path) -> Result<GlobSet> {
    let invalid =
        |cause: globset::Error| Error::new(Code::Config, format!("`exclude_paths` has a bad pattern: {cause}."));
    let mut paths = GlobSetBuilder::new();
    for pattern in &config.exclude_paths {
        let pattern = pattern.trim_end_matches(is_separator);
        let pattern = match below_home(pattern) {
            Some(inside) => format!("{}/{inside}", globset::escape(&home.to_string_lossy())),
            None if Path::new(pattern).is_absolute() => pattern.to_owned(),
            None => format!("**/{pattern}"),
        };
        // Their file systems ignore case, and harnesses differ in how they write a drive's letter.
        let ignores_case = cfg!(any(windows, target_os = "macos"));
        paths.add(
            GlobBuilder::new(&pattern)
                .literal_separator(true)
                .case_insensitive(ignores_case)
                .build()
                .map_err(invalid)?,
        );
    }
    paths.build().map_err(invalid)
}

/// Adds the repositories that a pattern of `exclude_paths` names outright, such as `~/clients/acme` or `~/clients/**`.
fn add_repositories(repositories: &mut Withheld, pattern: &str, environment: &Environment) {
    let folder = pattern.trim_end_matches(|c| c == '*' || is_separator(c));
    if folder.is_empty() || folder.trim_start_matches("**/").contains(['*', '?', '[', '{']) {
        return;
    }
    repositories.add_name(folder);
    if below_home(folder).is_some() || Path::new(folder).is_absolute() {
        let folder = environment.absolute(folder.as_ref());
        repositories.add_repository(&folder.to_string_lossy());
        repositories.add_parent(&folder);
    }
}
