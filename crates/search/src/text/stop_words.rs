//! English words that say nothing of a query's subject. They are indexed, but a query uses them only if it has no others.

use std::sync::LazyLock;

use rustc_hash::FxHashSet;

const STOP_WORDS: &str = "a about after again all also am an and any are aren as at be because been before being but \
    by can could couldn d did didn do does doesn doing don done during each for from had has hasn have haven having he \
    her here hers him his how i if in into is isn it its just ll m me might my of on or our ours re s shall she should \
    shouldn so some such t than that the their theirs them then there these they this those to too us ve very was wasn we \
    were weren what when where whether which while who whom whose why will with would wouldn you your yours";

/// Whether the lower-case `word` is one.
pub fn is_stop_word(word: &str) -> bool {
    static WORDS: LazyLock<FxHashSet<&str>> = LazyLock::new(|| STOP_WORDS.split(' ').collect());
    WORDS.contains(word)
}
