//! What to do when the model knows only English and the person writes something else.

use afore_model::text::head;
use afore_model::{Error, Result, Role};
use afore_search::is_other_than_english;

use crate::context::Context;
use crate::indexes::meaning;
use crate::warning::Warning;

const SWITCH: &str =
    "`afore config set embedding.model multilingual` switches to one that knows 50 languages (128 MB).";
/// The sample is the start of the first prompts of the latest sessions.
const SESSIONS: usize = 50;
const PROMPTS_PER_SESSION: usize = 4;
const PROMPT_CHARS: usize = 300;
/// Anything shorter is a reply such as "ok", which tells nothing.
const SHORTEST_PROMPT_BYTES: usize = 16;
const FEWEST_PROMPTS: usize = 5;
/// If this many of the latest are all in English, the rest are not read.
const ENOUGH_ENGLISH_PROMPTS: usize = 40;
const LEAST_PERCENT: usize = 20;

/// Whether `query` is in a language that the model does not know, so that its vector would be mostly noise.
pub(crate) fn is_beyond_model(context: &Context, query: &str) -> bool {
    is_other_than_english(query) && matches!(meaning::model(context), Ok(Some(model)) if model.knows_only_english())
}

/// The warning for such a query: once in a process, and never to someone who has chosen the model.
pub(crate) fn warning_once(context: &mut Context) -> Option<Warning> {
    let is_news =
        context.config.embedding.model.is_none() && !std::mem::replace(&mut context.has_told_of_language, true);
    is_news.then(|| Warning::KeywordsOnly(Error::invalid(format!("The default model knows only English. {SWITCH}"))))
}

/// The advice to switch, if no model was chosen and a fair share of recent prompts is not in English.
pub(crate) fn advice(context: &Context) -> Result<Option<String>> {
    let (store, settings) = (&context.store, &context.config.embedding);
    if settings.model.is_some() || settings.endpoint.is_some() {
        return Ok(None);
    }
    let mut threads = Vec::new();
    store.recent_sessions(|session| {
        threads.push(session.item.facets.thread);
        Ok(threads.len() < SESSIONS)
    })?;
    let (mut read, mut other) = (0, 0);
    for thread in threads {
        if other == 0 && read >= ENOUGH_ENGLISH_PROMPTS {
            break;
        }
        for prompt in store.first_texts(thread, Some(Role::User), PROMPTS_PER_SESSION)? {
            if let Some(body) = store.sound_body(&prompt)?.filter(|body| body.text().len() >= SHORTEST_PROMPT_BYTES) {
                read += 1;
                other += usize::from(is_other_than_english(head(&body.text(), PROMPT_CHARS)));
            }
        }
    }
    Ok((other >= FEWEST_PROMPTS && other * 100 >= read * LEAST_PERCENT).then(|| {
        format!(
            "{other} of {read} recent prompts are not in English, the only language that the default model knows. {SWITCH}"
        )
    }))
}
