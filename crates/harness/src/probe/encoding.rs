//! How records are written down: one to a line, in tab-separated words.

use std::fmt::Display;
use std::str::{FromStr, Split};

use super::frame::{Blamed, Call, Cause, Event, Frame, Kind, Note, Place, Record, Value};

impl Record {
    /// The record as one line, with its line break.
    pub fn encode(&self) -> String {
        let mut words = Writer(String::new());
        match self {
            Self::Began { line, depth } => words.put(&[&"began", line, depth]),
            Self::Case => words.put(&[&"case"]),
            Self::Operation(operation) => words.put(&[&"operation", operation]),
            Self::Blamed(it) => words.put(&[&"blamed", &(it.cause as u8), &it.number, &it.name]),
            Self::Full => words.put(&[&"full"]),
            Self::Frame(Frame { event, calls, objects, notes }) => {
                words.put(&[&"frame", &(*event as u8), &calls.len()]);
                for call in calls {
                    words.put(&[&call.function, &call.line]);
                    words.values(&call.variables);
                }
                words.values(objects);
                words.put(&[&notes.len()]);
                notes.iter().for_each(|(note, name)| words.put(&[&(*note as u8), name]));
            }
        }
        words.0 + "\n"
    }

    /// Reads a line that [`Record::encode`] wrote.
    pub fn decode(line: &str) -> Option<Self> {
        let mut words = Reader(line.split('\t'));
        Some(match words.0.next()? {
            "began" => Self::Began { line: words.get()?, depth: words.get()? },
            "case" => Self::Case,
            "operation" => Self::Operation(words.get()?),
            "blamed" => Self::Blamed(Blamed {
                cause: words.variant(Cause::ALL)?,
                number: words.get()?,
                name: words.get()?,
            }),
            "full" => Self::Full,
            "frame" => Self::Frame(Frame {
                event: words.variant(Event::ALL)?,
                calls: words.list(Reader::call).filter(|calls| !calls.is_empty())?,
                objects: words.list(Reader::value)?,
                notes: words.list(|words| Some((words.variant(Note::ALL)?, words.get()?)))?,
            }),
            _ => return None,
        })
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
        for Value { name, place, kind, text, target, owners, parts } in values {
            self.put(&[name, &place.address, &place.type_number, &(*kind as u8), text]);
            self.put(&[&target.address, &target.type_number, owners]);
            self.values(parts);
        }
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

    fn list<T>(&mut self, item: fn(&mut Self) -> Option<T>) -> Option<Vec<T>> {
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
            place: Place { address: usize::MAX - random.below(99), type_number: random.below(9) },
            kind: Kind::ALL[random.below(Kind::ALL.len())],
            text: ["", "a life 0", "7"][random.below(3)].to_owned(),
            target: Place { address: random.below(99), type_number: random.below(9) },
            owners: random.below(3),
            parts: values(random, depth - 1),
        };
        (0..count).map(value).collect()
    }

    #[test]
    fn a_frame_is_read_back_whole_and_half_of_one_not_at_all() {
        for seed in 0..100 {
            let random = &mut Random::new(seed);
            let record = Record::Frame(Frame {
                event: Event::ALL[random.below(Event::ALL.len())],
                calls: vec![Call { function: "f".into(), line: 3, variables: values(random, 3) }],
                objects: values(random, 3),
                notes: vec![(Note::ALL[random.below(Note::ALL.len())], "a".into())],
            });
            let line = record.encode();
            assert_eq!(Record::decode(line.trim_end_matches('\n')), Some(record));
            assert_eq!(Record::decode(&line[..line.floor_char_boundary(line.len() / 2)]), None);
        }
    }

    #[test]
    fn a_tab_or_a_line_break_in_a_text_becomes_a_space() {
        let line = Record::Operation("a\tb\nc".into()).encode();
        assert_eq!(Record::decode(&line), Some(Record::Operation("a b c".into())));
    }
}
