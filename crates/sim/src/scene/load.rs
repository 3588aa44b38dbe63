//! From the bytes of a file to a checked scene, or to an error with a line number.

use std::borrow::Cow;
use std::fmt;

use serde::Deserialize;
use toml::de::{DeTable, DeValue};

use super::check::Problem;
use super::{Scene, some_whole};

/// The newest scene format that this program reads.
pub const FORMAT_VERSION: u32 = 1;

/// The largest scene file. The built-in ones are a few kilobytes.
pub const MAX_FILE_BYTES: usize = 1 << 20;

/// Why there is no scene. It prints as `snow.toml:7: life must be above 0 s, found -1`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SceneError {
    /// The file and the line, when the cause is in a file.
    pub place: Option<(String, usize)>,
    /// What is wrong.
    pub cause: String,
}

impl fmt::Display for SceneError {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        if let Some((file, line)) = &self.place {
            write!(f, "{file}:{line}: ")?;
        }
        // The cause may quote the file, whose control characters mustn't reach a terminal.
        f.write_str(&self.cause.replace(char::is_control, "\u{fffd}"))
    }
}

impl std::error::Error for SceneError {}

impl From<Problem> for SceneError {
    fn from(problem: Problem) -> Self {
        Self { place: None, cause: problem.cause }
    }
}

/// Read before the rest, as a newer format may have fields that this program doesn't know.
#[derive(Deserialize)]
struct Header {
    #[serde(default, deserialize_with = "some_whole")]
    version: Option<u32>,
}

impl Scene {
    /// Reads a scene file's contents. `file` is what errors call it.
    ///
    /// The file is UTF-8, or UTF-16 with a byte-order mark. Letter case doesn't matter.
    ///
    /// ```
    /// let text = "version = 1\n[[particle]]\nname = 'flake'\nlife = -1";
    /// let error = sparklist_sim::Scene::parse("snow.toml", text.as_bytes()).unwrap_err();
    /// assert_eq!(error.to_string(), "snow.toml:4: life must be above 0 s, found -1");
    /// ```
    pub fn parse(file: &str, bytes: &[u8]) -> Result<Self, SceneError> {
        Self::from_contents(file, bytes.len(), || encoding_rs::UTF_8.decode(bytes).0)
    }

    /// Like [`Scene::parse`], for text. A program that uses only this is built without the
    /// decoder, whose tables would be a fifth of the book's download.
    pub fn parse_text(file: &str, text: &str) -> Result<Self, SceneError> {
        Self::from_contents(file, text.len(), || text.into())
    }

    fn from_contents<'a>(
        file: &str,
        size_bytes: usize,
        text: impl FnOnce() -> Cow<'a, str>,
    ) -> Result<Self, SceneError> {
        let error = |line, cause| SceneError { place: Some((file.to_owned(), line)), cause };
        if size_bytes > MAX_FILE_BYTES {
            return Err(error(1, format!("a scene file can't be over {MAX_FILE_BYTES} bytes")));
        }
        let text = text().to_ascii_lowercase();
        let line_at = |offset| 1 + text.bytes().take(offset).filter(|&b| b == b'\n').count();
        if let Some(offset) = text.find('\0') {
            return Err(error(line_at(offset), "this is a binary file, not TOML text".into()));
        }
        read(&text).map_err(|(offset, cause)| error(line_at(offset), cause))
    }
}

/// An error is an offset into the text, and a cause.
fn read(text: &str) -> Result<Scene, (usize, String)> {
    let explain = |error: toml::de::Error| explain(text, &error);
    let locate = |problem: Problem| (offset_of(text, &problem.path), problem.cause);

    let cause = match toml::from_str::<Header>(text).map_err(explain)?.version {
        Some(FORMAT_VERSION) => {
            let scene: Scene = toml::from_str(text).map_err(explain)?;
            return scene.checked().map_err(locate);
        }
        Some(version) if version > FORMAT_VERSION => format!(
            "version {version} is newer than the {FORMAT_VERSION} that this sparklist reads; \
             update sparklist"
        ),
        _ if text.trim().is_empty() => {
            "the file is empty; `sparklist scene lab` prints one to start from".into()
        }
        _ => format!("the file must start with `version = {FORMAT_VERSION}`"),
    };
    Err(locate(Problem { path: "version".into(), cause }))
}

/// Puts the parser's message into a scene author's words, after the key that it is about.
fn explain(text: &str, error: &toml::de::Error) -> (usize, String) {
    let offset = error.span().map_or(0, |span| span.start);
    let before = text.get(..offset).and_then(|before| before.rsplit('\n').next());
    let key = before.and_then(|line| line.split_once('=')).map(|(key, _)| key.trim());
    let message = error.message().replace("f32", "a number").replace("f64", "a number");
    (offset, key.map_or(message.clone(), |key| format!("{key}: {message}")))
}

/// Where a path such as `particle.2.life` is written, or else the nearest table on the way to it.
fn offset_of(text: &str, path: &str) -> usize {
    let Ok(root) = DeTable::parse(text) else { return 0 };
    let root = DeValue::Table(root.into_inner());
    let (mut value, mut offset) = (&root, 0);
    for part in path.split('.') {
        let inner = part.parse::<usize>().map_or_else(
            |_| value.get(part).or(value.get(&*part.replace("colour", "color"))),
            |i| value.get(i),
        );
        let Some(inner) = inner else { break };
        (value, offset) = (inner.get_ref(), inner.span().start);
    }
    offset
}
