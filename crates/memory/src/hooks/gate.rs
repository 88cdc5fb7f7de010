//! The write gate: checks on what an agent is about to keep.

use afore_model::{Id, Result};
use serde_json::Value;

use crate::access::lookup;
use crate::hooks::event::{ToolCall, ToolRefusal};
use crate::hooks::nudges::words;
use crate::hooks::quirks;
use crate::hooks::responder::{Responder, Telling};
use crate::hooks::settings::Strictness;
use crate::hooks::told_log::ToldKind;
use crate::logging::OrLog;
use crate::projects::catalog::{Catalog, GLOBAL_ID};
use crate::vault::masking;
use crate::writing::destination;
use crate::writing::input::MAX_TEXT_CHARS;

/// Words that say nothing of what a note is about.
const VAGUE: &str = "a above again all an and approach are as at be before bug but by change changed decided did discussed \
    do does done error fine fix fixed for from go had has have here i in is issue it it's its just not note now of ok on one \
    option our problem remember same see should so solved that that's the then there these they thing this those to too use \
    used was way we will with work worked working works yes you";
const TELLING_WORDS: usize = 2;

impl Responder<'_> {
    /// Before a save: refuses it if the severest finding says so.
    pub(super) fn guard(&mut self, call: &ToolCall) -> Result<()> {
        let findings = self.findings(call, |strictness| strictness >= Strictness::Ask)?;
        let Some(severest) = findings.iter().map(|(strictness, _)| *strictness).max() else { return Ok(()) };
        let (ask, faults) = (severest == Strictness::Ask, sentences(findings));
        let mut reason = format!("afore stopped this save. {faults}");
        // Where the harness cannot ask the person, a repeat is allowed once they have had their say.
        if ask && !quirks::can_ask(self.event.harness) {
            let digest = Id::derive("gate", &[call.input.to_string().as_bytes()]);
            if self.state.asked.is_some_and(|(asked, prompts)| asked == digest && prompts < self.state.prompts) {
                self.state.asked = None;
                return Ok(());
            }
            self.state.asked = Some((digest, self.state.prompts));
            reason += " Or ask the user; if they want it as it is, repeat the same call after their answer.";
        }
        self.tellings.push(Telling { kind: ToldKind::SaveStopped, text: reason.clone(), quoted: Vec::new() });
        self.reaction.refusal = Some(ToolRefusal { reason, ask });
        Ok(())
    }

    /// After a save, since not every harness lets a hook speak before one without stopping it.
    pub(super) fn warn_of(&mut self, call: &ToolCall) -> Result<()> {
        if call.own().is_some() && call.saves() {
            let findings = self.findings(call, |strictness| strictness == Strictness::Warn)?;
            if !findings.is_empty() {
                self.say(ToldKind::SaveWarning, format!("A warning about that save. {}", sentences(findings)));
            }
        }
        Ok(())
    }

    fn findings(&self, call: &ToolCall, is_wanted: impl Fn(Strictness) -> bool) -> Result<Vec<(Strictness, String)>> {
        type Check = fn(&Responder, &ToolCall) -> Result<Option<String>>;
        let gate = self.settings.gate;
        let checks: [(Strictness, Check); 3] =
            [(gate.secret, secret), (gate.project, project), (gate.findable, findable)];
        let mut findings = Vec::new();
        for (strictness, check) in checks.into_iter().filter(|(strictness, _)| is_wanted(*strictness)) {
            findings.extend(check(self, call)?.map(|finding| (strictness, finding)));
        }
        Ok(findings)
    }
}

fn sentences(findings: Vec<(Strictness, String)>) -> String {
    findings.into_iter().map(|(_, finding)| finding).collect::<Vec<_>>().join(" ")
}

fn secret(responder: &Responder, call: &ToolCall) -> Result<Option<String>> {
    let redactor = masking::redactor(responder.context)?;
    let values = call.input.as_object().into_iter().flat_map(|fields| fields.values());
    let values = values.flat_map(|value| value.as_array().map_or(std::slice::from_ref(value), Vec::as_slice));
    // The tool itself refuses longer text.
    let mut texts = values.filter_map(Value::as_str).filter(|text| text.len() <= 4 * MAX_TEXT_CHARS);
    let advice =
        "It holds a secret. Leave that out, and say where it is kept; the user can store it with `afore secret set`.";
    Ok(texts.any(|text| redactor.clean(text).secrets > 0).then(|| advice.to_owned()))
}

fn project(responder: &Responder, call: &ToolCall) -> Result<Option<String>> {
    if ["project", "supersedes", "id"].iter().all(|argument| call.text(argument).is_none()) {
        return Ok(None);
    }
    let (context, caller) = (&*responder.context, responder.caller);
    let catalog = Catalog::load(&context.store)?;
    let changed = call
        .text("supersedes")
        .or(call.text("id"))
        .and_then(|id| lookup::readable(context, caller, id).or_log("find the note to change"));
    let Some(name) = call.text("project").or(changed.map(|item| catalog.name_of_scope(item.facets.scope))) else {
        return Ok(None);
    };
    // What is wrong with a name that cannot be used, the tool says itself.
    let (Ok(there), here) =
        (destination::destination(context, caller, Some(name)), destination::destination(context, caller, None)?)
    else {
        return Ok(None);
    };
    let exists = catalog.with_id(there.project_id()).is_some();
    let is_right = [GLOBAL_ID, here.project_id()].contains(&there.project_id())
        || (exists && here.project_id() == GLOBAL_ID)
        || (!exists && there.project.eq_ignore_ascii_case(&here.project))
        || responder.settings.shared_projects.iter().any(|shared| shared.eq_ignore_ascii_case(&there.project));
    Ok((!is_right).then(|| {
        let which = if exists { "the project" } else { "a new project," };
        format!(
            "It is bound for {which} {:?}, but this conversation is in {:?}. Save it there, or in \"global\".",
            there.project, here.project
        )
    }))
}

fn findable(responder: &Responder, call: &ToolCall) -> Result<Option<String>> {
    // A pinned note is never searched for, and a correction takes the labels of what it corrects.
    let is_exempt = ["tags", "pin", "priority", "supersedes"].iter().any(|argument| call.has(argument));
    let Some(text) = call.text("text").filter(|_| call.own() == Some("remember") && !is_exempt) else {
        return Ok(None);
    };
    if responder.settings.gate.require_tags {
        return Ok(Some("It has no tags, which this user requires. Give it some.".to_owned()));
    }
    let advice =
        "No search would find it, as it does not say what it is about. Name the subject, or add a topic or tags.";
    Ok((!call.has("topic") && is_vague(text)).then(|| advice.to_owned()))
}

fn is_vague(text: &str) -> bool {
    // Some scripts put no spaces between words.
    let weight = |word: &String| if word.is_ascii() { 1 } else { word.chars().count().div_ceil(4) };
    let is_telling = |word: &&String| VAGUE.split(' ').all(|vague| vague != *word);
    words(text).iter().filter(is_telling).map(weight).sum::<usize>() < TELLING_WORDS
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_note_must_name_something() {
        for text in ["Fixed it, works now.", "We decided to go with option 2", "see above", "…"] {
            assert!(is_vague(text), "{text}");
        }
        for text in ["Use pnpm, not npm", "OPS-1384 is fixed", "退款必须经过账本队列", "Деплой по пятницам запрещён"]
        {
            assert!(!is_vague(text), "{text}");
        }
    }
}
