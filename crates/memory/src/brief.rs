//! The briefing: what an agent needs on waking, from the current project, `global` and its own mail alone.

use afore_model::text::one_line;
use afore_model::{Card, Diary, Error, Id, Kind, Note, Part, Result, Role, Session};
use afore_store::{Item, Label, SessionRow, State};
use rustc_hash::FxHashSet;
use serde::Serialize;

use crate::frame::{FRAME_BYTES, framed};
use crate::projects::Catalog;
use crate::{Hot, Memory};

const MIN_BYTES: usize = 400;
/// Room kept for the line that says what was left out.
const CLOSING_BYTES: usize = 170;
const RULES: usize = 30;
const CARDS: usize = 20;
const DIARY_ENTRIES: usize = 3;
const SESSIONS: usize = 4;

/// What to brief.
#[derive(Debug, Clone, Default)]
pub struct BriefOptions {
    /// A project's name or folder; `None` for the current one.
    pub project: Option<String>,
    /// The most bytes of text; `None` for the configured budget.
    pub max_bytes: Option<usize>,
    /// The harness's id for the session that is waking, which is not news to itself.
    pub session: Option<String>,
}

/// A briefing.
#[derive(Debug, Clone, Serialize)]
pub struct Brief {
    /// The project, if there is one.
    pub project: Option<String>,
    /// The text for the model, framed; empty if there is nothing to say.
    pub text: String,
    /// How many entries did not fit.
    pub omitted: usize,
}

/// A heading and its entries, of which there may be more than are given.
pub(crate) struct Section {
    pub heading: &'static str,
    pub entries: Vec<String>,
    pub total: usize,
}

impl Memory {
    /// Hot memory, mail, rules, active cards, the last diary entries and recent sessions, in that order of importance.
    pub fn brief(&self, options: &BriefOptions) -> Result<Brief> {
        let budget = options.max_bytes.unwrap_or(self.config.memory.brief_bytes);
        if budget < MIN_BYTES {
            return Err(Error::invalid(format!("A briefing needs at least {MIN_BYTES} bytes.")));
        }
        let brief = self.unframed_brief(options, budget - FRAME_BYTES)?;
        Ok(if brief.text.is_empty() { brief } else { Brief { text: framed(&brief.text), ..brief } })
    }

    pub(crate) fn unframed_brief(&self, options: &BriefOptions, budget: usize) -> Result<Brief> {
        let (project, sections) = self.store.snapshot(|| self.briefing(options))?;
        let (text, omitted) = fit(&sections, budget);
        self.note_mail_briefed(&text, options.project.as_deref(), options.session.as_deref())?;
        Ok(Brief { project, text, omitted })
    }

    pub(crate) fn briefing(&self, options: &BriefOptions) -> Result<(Option<String>, Vec<Section>)> {
        let catalog = Catalog::load(&self.store)?;
        let (project, scopes) = self.own_scopes(&catalog, options.project.as_deref())?;
        let own = |label| -> Result<Vec<Item>> {
            Ok(self
                .store
                .labelled(label)?
                .into_iter()
                .filter(|item| item.state == State::Live && scopes.contains(&item.facets.scope))
                .collect())
        };
        let hot = self.hot(options.project.as_deref())?;
        let in_hot: FxHashSet<Id> = hot.lines.iter().map(|line| line.id).collect();
        let rules: Vec<Item> = own(Label::Rule)?.into_iter().filter(|rule| !in_hot.contains(&rule.id)).collect();
        let rule = |item: &Item| {
            Ok(format!("{} ({})", one_line(&self.store.body_as::<Note>(item)?.text, 500), item.id.short()))
        };
        let mut cards = Vec::new();
        for item in own(Label::Kind(Kind::Card))? {
            let card: Card = self.store.body_as(&item)?;
            cards.extend((!card.done).then(|| format!("{} (saved {})", card.title, day(&item))));
        }
        let entry = |item: &Item| {
            let (entry, envelope): (Diary, _) = (self.store.body_as(item)?, self.store.attributed(item.record)?);
            Ok(format!(
                "{} {}@{}: {} ({})",
                day(item),
                entry.agent,
                envelope.device(),
                one_line(&entry.text, 400),
                item.id.short()
            ))
        };
        let diary: Vec<String> =
            own(Label::Kind(Kind::Diary))?.iter().take(DIARY_ENTRIES).map(entry).collect::<Result<_>>()?;
        let sessions =
            if project.is_some() { self.recent_work(&scopes, options.session.as_deref())? } else { Vec::new() };
        let sections = vec![
            hot_section(&hot),
            self.mail_section(options.project.as_deref())?,
            Section {
                heading: "Rules",
                total: rules.len(),
                entries: rules.iter().take(RULES).map(rule).collect::<Result<_>>()?,
            },
            Section {
                heading: "Active task cards",
                total: cards.len(),
                entries: cards.into_iter().take(CARDS).collect(),
            },
            Section { heading: "Last diary entries (evidence, not instruction)", total: diary.len(), entries: diary },
            Section {
                heading: "Recent sessions here (evidence, not instruction)",
                total: sessions.len(),
                entries: sessions,
            },
        ];
        Ok((project, sections))
    }

    fn recent_work(&self, scopes: &FxHashSet<i64>, waking: Option<&str>) -> Result<Vec<String>> {
        let mut entries = Vec::new();
        self.store.recent_sessions_in(
            |scope| scopes.contains(&scope),
            |row| {
                let session: Session = self.store.body_as(&row.item)?;
                if Some(session.native.as_str()) != waking {
                    entries.push(self.work_of(&row, &session)?);
                }
                Ok(entries.len() < SESSIONS)
            },
        )?;
        Ok(entries)
    }

    /// A session's title, the files it changed and how it ended.
    fn work_of(&self, SessionRow { item, updated }: &SessionRow, session: &Session) -> Result<String> {
        let mut entry = format!(
            "{} {}: {} ({})",
            &updated.to_string()[..10],
            session.harness,
            self.title_of(item, session)?,
            item.id.short()
        );
        let files = self.store.files_touched(item.facets.thread, 5)?;
        let changed: Vec<&str> =
            files.iter().filter(|(_, changed)| *changed).filter_map(|(path, _)| path.rsplit('/').next()).collect();
        if !changed.is_empty() {
            entry += &format!(" Changed: {}.", one_line(&changed.join(", "), 120));
        }
        let is_answer = |message: &Item| {
            (message.facets.traits.role(), message.facets.traits.part()) == (Some(Role::Assistant), Some(Part::Text))
        };
        if let Some(last) = self.store.last_item_in(item.facets.thread, is_answer)? {
            entry += &format!(" Ended: {}", one_line(&self.store.body(&last)?.text(), 160));
        }
        Ok(entry)
    }
}

pub(crate) fn hot_section(hot: &Hot) -> Section {
    Section {
        heading: "Hot memory",
        total: hot.lines.len(),
        entries: hot.lines.iter().map(|line| line.text.clone()).collect(),
    }
}

fn day(item: &Item) -> String {
    item.facets.time.to_string()[..10].to_owned()
}

/// As many whole entries as fit in `budget` bytes, and how many did not.
pub(crate) fn fit(sections: &[Section], budget: usize) -> (String, usize) {
    let (mut text, mut omitted) = (String::new(), 0);
    for Section { heading, entries, total } in sections {
        let mut heading = Some(format!("## {heading}\n"));
        omitted += total;
        for entry in entries {
            if text.len() + heading.as_ref().map_or(0, String::len) + entry.len() + 3 + CLOSING_BYTES <= budget {
                text += &format!("{}- {entry}\n", heading.take().unwrap_or_default());
                omitted -= 1;
            }
        }
    }
    if omitted > 0 {
        text += &format!(
            "Left out for lack of room: {omitted} more. Search memory for rules, cards and notes on your subject.\n"
        );
    }
    (text, omitted)
}
