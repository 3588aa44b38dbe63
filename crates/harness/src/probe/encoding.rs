//! How records are written down: one to a line, in tab-separated words.

use std::collections::BTreeMap;
use std::fmt::Display;
use std::str::{FromStr, Split};
use std::sync::Arc;

use super::frame::{Blamed, Call, Cause, Event, Frame, Kind, Note, Place, Record, Value};

/// Writes or reads the records of one recording, in order. A step changes few of a long list's
/// nodes, so an object that is as it last was is written only as its place.
#[derive(Default)]
pub struct Encoding {
    latest: BTreeMap<Place, Arc<Value>>,
}

impl Encoding {
    /// The record as one line, with its line break.
    pub fn encode(&mut self, record: &Record) -> String {
        let mut words = Writer(String::new());
        match record {
            Record::Began { line, depth } => words.put(&[&"began", line, depth]),
            Record::Case => words.put(&[&"case"]),
            Record::Operation(operation) => words.put(&[&"operation", operation]),
            Record::Blamed(it) => words.put(&[&"blamed", &(it.cause as u8), &it.number, &it.name]),
            Record::Full => words.put(&[&"full"]),
            Record::Frame(Frame { event, calls, objects, notes }) => {
                words.put(&[&"frame", &(*event as u8), &calls.len()]);
                for call in calls {
                    words.put(&[&call.function, &call.line]);
                    words.values(&call.variables);
                }
                words.put(&[&objects.len()]);
                objects.iter().for_each(|object| self.write_object(&mut words, object));
                words.put(&[&notes.len()]);
                notes.iter().for_each(|(note, name)| words.put(&[&(*note as u8), name]));
            }
        }
        words.0 + "\n"
    }

    /// Reads a line that [`Self::encode`] wrote.
    pub fn decode(&mut self, line: &str) -> Option<Record> {
        let mut words = Reader(line.split('\t'));
        Some(match words.0.next()? {
            "began" => Record::Began { line: words.get()?, depth: words.get()? },
            "case" => Record::Case,
            "operation" => Record::Operation(words.get()?),
            "blamed" => Record::Blamed(Blamed {
                cause: words.variant(Cause::ALL)?,
                number: words.get()?,
                name: words.get()?,
            }),
            "full" => Record::Full,
            "frame" => Record::Frame(Frame {
                event: words.variant(Event::ALL)?,
                calls: words.list(Reader::call).filter(|calls| !calls.is_empty())?,
                objects: words.list(|words| self.read_object(words))?,
                notes: words.list(|words| Some((words.variant(Note::ALL)?, words.get()?)))?,
            }),
            _ => return None,
        })
    }

    fn write_object(&mut self, words: &mut Writer, object: &Arc<Value>) {
        if self.latest.insert(object.place, object.clone()).as_ref() == Some(object) {
            words.put(&[&"same", &object.place.address, &object.place.type_number]);
        } else {
            words.put(&[&"new"]);
            words.value(object);
        }
    }

    fn read_object(&mut self, words: &mut Reader) -> Option<Arc<Value>> {
        if words.0.next()? == "same" {
            return self.latest.get(&words.place()?).cloned();
        }
        let object = Arc::new(words.value()?);
        self.latest.insert(object.place, object.clone());
        Some(object)
    }
}

struct Writer(String);

impl Writer {
    fn put(&mut self, words: &[&dyn Display]) {
        use std::fmt::Write;
        for word in words {
            let start = self.0.len();
            _ = write!(self.0, "{word}");
            if self.0[start..].contains(char::is_control) {
                let plain = self.0.split_off(start).replace(char::is_control, " ");
                self.0 += &plain;
            }
            self.0.push('\t');
        }
    }

    fn values(&mut self, values: &[Value]) {
        self.put(&[&values.len()]);
        values.iter().for_each(|value| self.value(value));
    }

    fn value(&mut self, Value { name, place, kind, text, target, owners, parts }: &Value) {
        self.put(&[name, &place.address, &place.type_number, &(*kind as u8), text]);
        self.put(&[&target.address, &target.type_number, owners]);
        self.values(parts);
    }
}

struct Reader<'a>(Split<'a, char>);

impl Reader<'_> {
    fn get<T: FromStr>(&mut self) -> Option<T> {
        self.0.next()?.parse().ok()
    }

    fn variant<T: Copy>(&mut self, all: &[T]) -> Option<T> {
        all.get(self.get::<usize>()?).copied()
    }

    fn list<T>(&mut self, mut item: impl FnMut(&mut Self) -> Option<T>) -> Option<Vec<T>> {
        (0..self.get::<usize>()?).map(|_| item(self)).collect()
    }

    fn place(&mut self) -> Option<Place> {
        Some(Place { address: self.get()?, type_number: self.get()? })
    }

    fn call(&mut self) -> Option<Call> {
        Some(Call { function: self.get()?, line: self.get()?, variables: self.list(Self::value)? })
    }

    fn value(&mut self) -> Option<Value> {
        Some(Value {
            name: self.get()?,
            place: self.place()?,
            kind: self.variant(Kind::ALL)?,
            text: self.get()?,
            target: self.place()?,
            owners: self.get()?,
            parts: self.list(Self::value)?,
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Random;

    fn values(random: &mut Random, depth: usize) -> Vec<Value> {
        let count = random.below(depth + 1);
        let value = |_| Value {
            name: ["", "next", "größe"][random.below(3)].to_owned(),
            place: Place { address: usize::MAX - random.below(99), type_number: random.below(2) },
            kind: Kind::ALL[random.below(Kind::ALL.len())],
            text: ["", "a life 0", "7"][random.below(3)].to_owned(),
            target: Place { address: random.below(99), type_number: random.below(9) },
            owners: random.below(3),
            parts: values(random, depth - 1),
        };
        (0..count).map(value).collect()
    }

    #[test]
    fn each_frame_is_read_back_whole_and_half_of_one_not_at_all() {
        let (mut writing, mut reading) = (Encoding::default(), Encoding::default());
        let (random, mut objects) = (&mut Random::new(0), Vec::new());
        for _ in 0..200 {
            // Some objects stay, some go, and some take the place of an earlier one.
            objects.retain(|_| random.below(4) > 0);
            objects.extend(values(random, 3).into_iter().map(Arc::new));
            let record = Record::Frame(Frame {
                event: Event::ALL[random.below(Event::ALL.len())],
                calls: vec![Call { function: "f".into(), line: 3, variables: values(random, 3) }],
                objects: objects.clone(),
                notes: vec![(Note::ALL[random.below(Note::ALL.len())], "a".into())],
            });
            let line = writing.encode(&record);
            let mut cut_short = Encoding { latest: reading.latest.clone() };
            assert_eq!(cut_short.decode(&line[..line.floor_char_boundary(line.len() / 2)]), None);
            assert_eq!(reading.decode(line.trim_end_matches('\n')), Some(record));
        }
    }

    #[test]
    fn a_tab_or_a_line_break_in_a_text_becomes_a_space() {
        let line = Encoding::default().encode(&Record::Operation("a\tb\nc".into()));
        assert_eq!(Encoding::default().decode(&line), Some(Record::Operation("a b c".into())));
    }
}
