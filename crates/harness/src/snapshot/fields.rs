//! A record of named values, such as a particle.

use std::fmt;

/// What a field holds.
#[derive(Clone, Debug)]
pub enum Value {
    /// A number that may differ from another by as much as rounding explains.
    Number(f32),
    /// A whole number.
    Count(i64),
    /// Anything else, as Rust would write it.
    Text(String),
}

impl Value {
    pub(crate) fn number(&self) -> Option<f64> {
        match *self {
            Self::Number(number) => Some(number.into()),
            Self::Count(count) => Some(count as f64),
            Self::Text(_) => None,
        }
    }
}

impl PartialEq for Value {
    fn eq(&self, other: &Self) -> bool {
        match (self, other) {
            (Self::Number(a), Self::Number(b)) => {
                (a - b).abs() <= (a.abs().min(b.abs()) * 1e-6).max(0.002)
            }
            (Self::Count(a), Self::Count(b)) => a == b,
            (Self::Text(a), Self::Text(b)) => a == b,
            _ => false,
        }
    }
}

impl fmt::Display for Value {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Number(number) => match format!("{number:.3}").trim_end_matches('0') {
                "-0." => f.write_str("0"),
                digits => f.write_str(digits.trim_end_matches('.')),
            },
            Self::Count(count) => write!(f, "{count}"),
            Self::Text(text) => f.write_str(text),
        }
    }
}

/// One named value. In a table of particles, `index` says whose it is.
#[derive(Clone, Debug, PartialEq)]
pub struct Field {
    /// Its name.
    pub name: &'static str,
    /// Its place in its column, if it is in one.
    pub index: Option<usize>,
    /// What it holds.
    pub value: Value,
}

impl Field {
    /// `x`, or `x[2]`.
    pub fn path(&self) -> String {
        self.index.map_or(self.name.to_owned(), |index| format!("{}[{index}]", self.name))
    }
}

/// Named values, in the order in which they are drawn.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Fields(pub Vec<Field>);

impl Fields {
    /// A record of these numbers.
    pub fn numbers(numbers: &[(&'static str, f32)]) -> Self {
        numbers.iter().fold(Self::default(), |fields, &(name, number)| fields.number(name, number))
    }

    /// Adds a number.
    pub fn number(self, name: &'static str, number: f32) -> Self {
        self.with(name, Value::Number(number))
    }

    /// Adds a whole number.
    pub fn count(self, name: &'static str, count: usize) -> Self {
        self.with(name, Value::Count(count as i64))
    }

    /// Adds any other value.
    pub fn value(self, name: &'static str, value: &dyn fmt::Debug) -> Self {
        self.with(name, Value::Text(format!("{value:?}")))
    }

    /// Adds a column of numbers: `name[0]`, `name[1]`, …
    pub fn column(mut self, name: &'static str, numbers: &[f32]) -> Self {
        let field = |(index, &n)| Field { name, index: Some(index), value: Value::Number(n) };
        self.0.extend(numbers.iter().enumerate().map(field));
        self
    }

    fn with(mut self, name: &'static str, value: Value) -> Self {
        self.0.push(Field { name, index: None, value });
        self
    }

    /// What this record has in the place of another's `field`.
    pub fn like(&self, field: &Field) -> Option<&Value> {
        // A column is in one piece, and in order.
        let start = self.0.iter().position(|own| own.name == field.name)?;
        let own = self.0.get(start + field.index.unwrap_or(0))?;
        (own.name == field.name).then_some(&own.value)
    }
}

#[cfg(test)]
mod tests {
    use super::Value::Number;

    #[test]
    fn numbers_may_differ_only_by_rounding() {
        assert_eq!(Number(600.0), Number(600.0001));
        assert_eq!(Number(24_000.0), Number(24_000.004));
        for other in [600.01, f32::NAN, f32::INFINITY] {
            assert_ne!(Number(600.0), Number(other));
        }
    }
}
