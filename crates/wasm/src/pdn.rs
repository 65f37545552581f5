//! Reading and writing PDN.

use crate::convert::{Result, Thrown, read, write, write_all};
use crate::types::{Color, Rules, VariantName, read_rules};
use checkers_core::pdn::{self, Fault, File, GameResult, MAX_FILE_BYTES, MAX_NESTING, Mark};
use checkers_core::{self as rules, Variant, with_variant};
use checkers_study::notes::{NoteArrow, Notes};
use js_sys::{Array, JsString, Object, Reflect, Uint8Array};
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

/// Who won.
#[derive(Clone, Copy, Tsify, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum PdnResult {
    White,
    Black,
    Draw,
}

#[derive(Tsify, Serialize)]
#[tsify(missing_as_null, hashmap_as_object)]
pub struct PdnSummary {
    /// From 1.
    number: u32,
    tags: BTreeMap<String, String>,
    variant: Option<VariantName>,
    result: Option<PdnResult>,
    plies: u32,
    error: Option<PdnError>,
}

#[derive(Tsify, Serialize, Deserialize)]
#[tsify(missing_as_null, hashmap_as_object)]
pub struct PdnGame {
    variant: VariantName,
    /// Absent where the file does not say.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[tsify(optional)]
    rules: Option<Rules>,
    /// A FEN.
    start: String,
    moves: Vec<PdnMove>,
    /// Without `GameType`, `FEN`, `SetUp`, `Result` and `Rules`.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[tsify(optional)]
    tags: Option<BTreeMap<String, String>>,
    #[serde(default)]
    result: Option<PdnResult>,
    /// Stands before the first move.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[tsify(optional)]
    comment: Option<String>,
    /// On the start position.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[tsify(optional)]
    arrows: Option<Vec<NoteArrow>>,
    /// The bad move at which a `partial` reading ends.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[tsify(optional)]
    error: Option<PdnError>,
    /// The variations that could not be played. Each is kept as a comment.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[tsify(optional)]
    warnings: Option<Vec<PdnError>>,
}

#[derive(Tsify, Serialize, Deserialize)]
pub struct PdnMove {
    notation: String,
    /// One of `!`, `?`, `!!`, `??`, `!?` and `?!`.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[tsify(optional)]
    mark: Option<String>,
    /// The numbers of its other glyphs, from 7: `$18` and `+-` are 18.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[tsify(optional)]
    glyphs: Option<Vec<u8>>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[tsify(optional)]
    arrows: Option<Vec<NoteArrow>>,
    /// Stands after the move.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[tsify(optional)]
    comment: Option<String>,
    /// Lines played instead of this move.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[tsify(optional)]
    variations: Option<Vec<PdnLine>>,
}

#[derive(Tsify, Serialize, Deserialize)]
pub struct PdnLine {
    moves: Vec<PdnMove>,
    /// Stands before the first move.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[tsify(optional)]
    comment: Option<String>,
}

#[derive(Tsify, Serialize)]
pub struct PdnText {
    /// Where it starts in its file, from 1.
    line: u32,
    pdn: String,
}

#[derive(Clone, Copy, Default, Tsify, Deserialize)]
pub struct ReadPdnOptions {
    /// Gives a game with a bad move up to that move, instead of throwing.
    #[serde(default)]
    partial: bool,
    /// Moves the `[%cal …]` commands of comments to `arrows`.
    #[serde(default)]
    arrows: bool,
}

/// What is thrown has these fields too.
#[derive(Tsify, Serialize, Deserialize)]
#[tsify(missing_as_null)]
pub struct PdnError {
    code: String,
    message: String,
    game: Option<u32>,
    /// The line of the file.
    line: Option<u32>,
    move_number: Option<u32>,
    turn: Option<Color>,
    /// The move as it was written.
    notation: Option<String>,
    text: String,
    count: Option<u32>,
    choices: Vec<String>,
}

/// Every game of a file's bytes or of a text, each replayed. A bad game has its `error`.
#[wasm_bindgen]
pub fn list_pdn(
    #[wasm_bindgen(unchecked_param_type = "Uint8Array | string")] source: JsValue,
) -> Result<Vec<Ts<PdnSummary>>> {
    let bytes = read_source(&source)?;
    Ok(write_all(File::decode(&bytes)?.entries().map(|entry| {
        let summary = entry.summary();
        let is_ours = !summary.as_ref().is_err_and(pdn::Error::is_other_game);
        PdnSummary {
            number: entry.number as u32,
            variant: entry.variant().ok().filter(|_| is_ours).map(Into::into),
            result: entry.result().filter(|_| is_ours).map(Into::into),
            plies: summary.as_ref().map_or(0, |summary| summary.plies as u32),
            error: summary.err().map(Into::into),
            tags: entry.tags,
        }
    })))
}

/// The text of each game, without replaying any.
#[wasm_bindgen]
pub fn split_pdn(
    #[wasm_bindgen(unchecked_param_type = "Uint8Array | string")] source: JsValue,
) -> Result<Vec<Ts<PdnText>>> {
    let bytes = read_source(&source)?;
    let file = File::decode(&bytes)?;
    Ok(write_all(file.entries().map(|entry| PdnText { line: entry.line() as u32, pdn: entry.text().to_owned() })))
}

/// One game with its notes. `number` counts from 1, and is 1 unless given.
#[wasm_bindgen]
pub fn read_pdn(
    #[wasm_bindgen(unchecked_param_type = "Uint8Array | string")] source: JsValue,
    #[wasm_bindgen(unchecked_optional_param_type = "number")] number: JsValue,
    #[wasm_bindgen(unchecked_optional_param_type = "ReadPdnOptions")] options: JsValue,
) -> Result<Ts<PdnGame>> {
    let options = read::<Option<ReadPdnOptions>>("options", options)?.unwrap_or_default();
    let number = read::<Option<u32>>("number", number)?.unwrap_or(1);
    let bytes = read_source(&source)?;
    let file = File::decode(&bytes)?;
    let entry = file.entries().find(|entry| entry.number == number as usize);
    let entry = entry.ok_or_else(|| Thrown::bad_argument("number", &format!("there is no game {number}")))?;
    let (mut record, warnings, error) = entry.read_to_fault()?;
    if let Some(error) = error.clone().filter(|_| !options.partial) {
        return Err(error.into());
    }
    let rules = record.rules().inspect(|_| drop(record.tags.remove(pdn::Record::RULES_TAG)));
    let (opening, moves) = with_variant!(record.variant, V => {
        (Notes::read::<V>(&record.line.comment, options.arrows), export_moves::<V>(record.line.moves, options))
    });
    Ok(write(&PdnGame {
        variant: record.variant.into(),
        rules: rules.map(|rules| if rules == rules::Rules::Tournament { Rules::Tournament } else { Rules::Standard }),
        start: record.start,
        moves,
        tags: unless_empty(record.tags),
        result: record.result.map(Into::into),
        comment: unless_empty(opening.text),
        arrows: unless_empty(opening.arrows),
        error: error.map(Into::into),
        warnings: unless_empty(warnings).map(|warnings| warnings.into_iter().map(Into::into).collect()),
    }))
}

/// PDN 3.0 that reads back to the same game. Every move is checked.
#[wasm_bindgen]
pub fn write_pdn(game: Ts<PdnGame>) -> Result<String> {
    let game = JsValue::from(game);
    check_nesting(&game, 0)?;
    let PdnGame { variant, rules, start, moves, tags, result, comment, arrows, .. } = read("game", game)?;
    let (variant, mut tags, result) = (variant.into(), tags.unwrap_or_default(), result.map(Into::into));
    tags.extend(rules.map(|_| (pdn::Record::RULES_TAG.to_owned(), read_rules(rules).to_string())));
    let line = with_variant!(variant, V => {
        pdn::Line { comment: join_notes::<V>(None, arrows, comment)?, moves: import_moves::<V>(moves)? }
    });
    Ok(pdn::Record { variant, start, tags, result, line }.write()?)
}

/// Refuses a huge source before it is copied in.
pub fn read_source(source: &JsValue) -> Result<Vec<u8>> {
    let fits = |length: u32| length as usize <= MAX_FILE_BYTES;
    let bytes = match (source.dyn_ref::<Uint8Array>(), source.dyn_ref::<JsString>()) {
        (Some(bytes), _) => fits(bytes.length()).then(|| bytes.to_vec()),
        (_, Some(text)) => fits(text.length()).then(|| String::from(text).into_bytes()),
        _ => return Err(Thrown::bad_argument("source", "it must be a Uint8Array or a string")),
    };
    Ok(bytes.ok_or(pdn::Error::from(Fault::TooLarge))?)
}

/// Reading a tree recurses, so an endless or circular one must be stopped before it overflows the stack.
fn check_nesting(line: &JsValue, depth: usize) -> Result<()> {
    if depth > MAX_NESTING {
        return Err(pdn::Error::from(Fault::TooDeep).into());
    }
    let items = |owner: &JsValue, key: &str| match Reflect::get(owner, &key.into()) {
        Ok(list) if list.is_object() => list.dyn_into().map_err(|_| Thrown::bad_argument(key, "it must be an array")),
        _ => Ok(Array::new()),
    };
    for node in items(line, "moves")? {
        items(&node, "variations")?.iter().try_for_each(|variation| check_nesting(&variation, depth + 1))?;
    }
    Ok(())
}

fn unless_empty<T: Default + PartialEq>(value: T) -> Option<T> {
    (value != T::default()).then_some(value)
}

fn export_moves<V: Variant>(nodes: Vec<pdn::Node>, options: ReadPdnOptions) -> Vec<PdnMove> {
    let variation = |line: pdn::Line| PdnLine {
        moves: export_moves::<V>(line.moves, options),
        comment: unless_empty(line.comment),
    };
    let export = |node: pdn::Node| {
        let notes = Notes::read::<V>(&node.comment, options.arrows);
        PdnMove {
            notation: node.notation,
            mark: node.mark.map(|mark| mark.as_str().to_owned()),
            glyphs: unless_empty(notes.glyphs),
            arrows: unless_empty(notes.arrows),
            comment: unless_empty(notes.text),
            variations: unless_empty(node.variations).map(|lines| lines.into_iter().map(variation).collect()),
        }
    };
    nodes.into_iter().map(export).collect()
}

fn import_moves<V: Variant>(moves: Vec<PdnMove>) -> Result<Vec<pdn::Node>> {
    let read_mark = |mark: String| {
        Mark::parse(&mark).ok_or_else(|| Thrown::bad_argument("mark", "it must be !, ?, !!, ??, !? or ?!"))
    };
    let variation = |line: PdnLine| {
        Ok(pdn::Line { moves: import_moves::<V>(line.moves)?, comment: line.comment.unwrap_or_default() })
    };
    let import = |node: PdnMove| {
        Ok(pdn::Node {
            notation: node.notation,
            mark: node.mark.and_then(unless_empty).map(read_mark).transpose()?,
            comment: join_notes::<V>(node.glyphs, node.arrows, node.comment)?,
            variations: node.variations.into_iter().flatten().map(variation).collect::<Result<_>>()?,
        })
    };
    moves.into_iter().map(import).collect()
}

fn join_notes<V: Variant>(
    glyphs: Option<Vec<u8>>,
    arrows: Option<Vec<NoteArrow>>,
    text: Option<String>,
) -> Result<String> {
    let notes = Notes {
        glyphs: glyphs.unwrap_or_default(),
        arrows: arrows.unwrap_or_default(),
        text: text.unwrap_or_default(),
    };
    notes.write::<V>().map_err(|NoteArrow { from, to, .. }| {
        Thrown::bad_argument(
            "arrows",
            &format!("the one from {from} to {to} needs squares of this board, and the colour G, R, Y or B"),
        )
    })
}

impl From<GameResult> for PdnResult {
    fn from(result: GameResult) -> Self {
        match result {
            GameResult::Win(rules::Color::White) => Self::White,
            GameResult::Win(rules::Color::Black) => Self::Black,
            GameResult::Draw => Self::Draw,
        }
    }
}

impl From<PdnResult> for GameResult {
    fn from(result: PdnResult) -> Self {
        match result {
            PdnResult::White => Self::Win(rules::Color::White),
            PdnResult::Black => Self::Win(rules::Color::Black),
            PdnResult::Draw => Self::Draw,
        }
    }
}

impl From<pdn::Error> for PdnError {
    fn from(error: pdn::Error) -> Self {
        Self {
            code: error.fault.code().to_owned(),
            message: error.to_string(),
            game: error.game.map(|game| game as u32),
            line: error.line.map(|line| line as u32),
            move_number: error.place.as_ref().map(|place| place.number),
            turn: error.place.as_ref().map(|place| place.turn.into()),
            notation: error.place.map(|place| place.notation),
            text: error.fault.text().to_owned(),
            count: error.fault.count().map(|count| count as u32),
            choices: error.fault.choices().to_vec(),
        }
    }
}

impl From<pdn::Error> for Thrown {
    fn from(error: pdn::Error) -> Self {
        let error = PdnError::from(error);
        let fields = Object::entries(JsValue::from(write(&error)).unchecked_ref());
        fields.iter().map(<Array>::unchecked_from_js).fold(Self::new(&error.code, &error.message), |thrown, field| {
            thrown.with(&field.get(0).as_string().unwrap_or_default(), field.get(1))
        })
    }
}
