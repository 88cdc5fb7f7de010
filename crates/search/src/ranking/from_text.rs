//! The features that only a candidate's text tells. They are worked out for the best few.

use afore_model::text::head;
use afore_model::{Body, Message, Part, Result};
use afore_steps::{argument, invocations};
use afore_store::{Item, Tables};

use super::features::{Feature, Features};
use super::from_index::{Ranked, Ranker};
use super::occurrences::Scanner;
use crate::intent::Form;
use crate::query::{Phrase, Query};

/// Prose shorter than this says less, and a model finds it near to too much.
const SUBSTANTIAL_BYTES: f32 = 300.0;
const PAGE_BYTES: f32 = 2_000.0;
const COMMAND_CHARS: usize = 400;

/// Reads the texts of one search's candidates.
pub struct Reader<'a> {
    pub tables: &'a Tables,
    pub query: &'a Query,
    pub ranker: &'a Ranker<'a>,
    scanner: Scanner,
}

impl<'a> Reader<'a> {
    pub fn new(tables: &'a Tables, query: &'a Query, ranker: &'a Ranker<'a>) -> Self {
        Self { tables, query, ranker, scanner: Scanner::new(query) }
    }

    /// Completes the features of `ranked` and scores it again. Returns its body, unless it lacks a quoted phrase.
    pub fn read(&self, ranked: &mut Ranked, item: &Item) -> Result<Option<Body>> {
        let (Self { query, ranker, .. }, Ranked { candidate, features, signals }) = (self, ranked);
        let body = self.tables.body(item)?;
        let text = self.tables.searchable_text(item, &body)?;
        let may_be_exact = !query.exact.is_empty() && candidate.terms.count_ones() > 1;
        if may_be_exact || !query.phrases.is_empty() {
            let normal = Phrase::normalize(&text);
            if !query.phrases.iter().all(|phrase| phrase.occurs_in(&normal)) {
                return Ok(None);
            }
            for (feature, is_identifier) in [(Feature::ExactIdentifiers, true), (Feature::ExactPhrases, false)] {
                let sought = || query.exact.iter().filter(|phrase| phrase.is_identifier() == is_identifier);
                features[feature] =
                    sought().filter(|phrase| phrase.occurs_in(&normal)).count() as f32 / sought().count().max(1) as f32;
            }
        }
        let occurrences = self.scanner.scan(&text, Some(candidate.terms));
        let passage = occurrences.best_passage(&ranker.bm25.weights);
        ranker.set_passage(features, ranker.coverage(passage));
        features[Feature::Adjacency] = ranker.coverage(occurrences.adjacent());
        features[Feature::Opening] = ranker.coverage(occurrences.opening());
        let bytes = (text.len() as f32).max(10.0);
        features[Feature::Bulk] = (bytes / PAGE_BYTES).ln().max(0.0);
        if item.facets.traits.part() == Some(Part::Text) {
            features[Feature::Brevity] = (SUBSTANTIAL_BYTES / bytes).ln().max(0.0);
        }
        let mut partner_terms = 0;
        if let Body::Message(message @ Message { part: Part::ToolCall | Part::ToolResult | Part::Shell, .. }) = &body {
            let partner = self.tables.other_half_of_step(item)?;
            let call = partner
                .filter(|_| message.part == Part::ToolResult)
                .map(|call| self.tables.body_as::<Message>(&call))
                .transpose()?;
            partner_terms = match &call {
                Some(call) => self.scanner.scan(&call.text, None).best_passage(&ranker.bm25.weights),
                None => partner.and_then(|result| ranker.surroundings.terms_of_step(result.row)).unwrap_or_default(),
            };
            self.step(message, call.as_ref().unwrap_or(message), features);
        }
        ranker.set_step(candidate, features, passage, partner_terms);
        ranker.model.weigh(features, signals);
        drop(text);
        Ok(Some(body))
    }

    fn step(&self, message: &Message, call: &Message, features: &mut Features) {
        let (Some(tool), is_call) = (&call.tool, message.part == Part::ToolCall) else { return };
        let is_edit = tool.files.iter().any(|file| file.changed);
        let reads_files = !is_edit
            && !tool.files.is_empty()
            && tool.command.as_deref().is_none_or(|script| invocations(script).is_empty());
        let is_shell = tool.command.is_some() && !is_edit && !reads_files;
        for (holds, for_call, for_result) in [
            (is_shell, Feature::ShellCall, Feature::ShellResult),
            (reads_files, Feature::ReadCall, Feature::ReadResult),
            (is_edit, Feature::EditCall, Feature::EditResult),
        ] {
            features.flag(if is_call { for_call } else { for_result }, holds);
        }
        features.flag(Feature::Failed, message.tool.as_ref().is_some_and(|tool| tool.failed));
        features.flag(Feature::EditForError, is_edit && is_call && self.ranker.intent.form == Form::Error);
        features.flag(Feature::ShellForCommand, is_shell && self.ranker.intent.asks_for_command);
        let stated =
            ["description", "justification"].iter().find_map(|name| argument(&call.text, name)).unwrap_or_default();
        let purpose = format!("{stated}\n{}", head(tool.command.as_deref().unwrap_or_default(), COMMAND_CHARS));
        features[Feature::Purpose] = self.ranker.coverage(self.scanner.scan(&purpose, None).all());
    }
}
