//! When a generation changes, and which free slot is taken, are the learner's choice. So the model
//! knows only which elements are in the map, and how many slots they need.

mod slots;

use exercise::{Key, Slot, SlotMap};
use harness::lists::{Item, Tag};
use harness::{Case, Mistake, Random, Row, letter, sequences};

#[derive(Clone, Copy, PartialEq)]
enum Operation {
    Insert,
    /// With the key from this insertion, counting from 0.
    Remove(usize),
}
use Operation::{Insert, Remove};

pub fn check(seed: u64) {
    let has_its_keys = |script: &&Vec<Operation>| {
        let keys_before = |at: usize| script[..at].iter().filter(|&&o| o == Insert).count();
        (0..script.len()).all(|at| !matches!(script[at], Remove(key) if key >= keys_before(at)))
    };
    let scripts = sequences(&[Insert, Remove(0), Remove(1), Remove(2)], 6);
    scripts.iter().skip(1).filter(has_its_keys).for_each(|script| run(script));

    let (mut random, mut script, mut keys) = (Random::new(seed), vec![Insert], 1);
    for _ in 0..300 {
        let recent = keys - 1 - random.below(keys.min(6));
        script.push(if random.below(5) < 2 { Insert } else { Remove(recent) });
        keys += usize::from(script.last() == Some(&Insert));
    }
    run(&script);
}

/// The learner's map, and the model's account of it.
struct Trial {
    case: Case,
    map: SlotMap<Item>,
    /// Every key so far, with what it should find.
    keys: Vec<(Key, Option<Tag>)>,
}

fn run(script: &[Operation]) {
    let mut names = (0..).map(letter);
    let words = script.iter().map(|operation| match operation {
        Insert => format!("insert {}", names.next().unwrap_or_default()),
        Remove(key) => format!("remove {}", letter(*key)),
    });
    let case = Case::new("generations").row("in turn", Row::slots(words)).begin();
    let map = SlotMap { slots: Vec::new(), free: Vec::new() };
    let mut trial = Trial { case, map, keys: Vec::new() };
    let mut peak = 0;
    for &operation in script {
        match operation {
            Insert => {
                let tag = Tag::named(&letter(trial.keys.len()));
                trial.keys.push((trial.map.insert(Item(tag)), Some(tag)));
            }
            Remove(number) => {
                let found = trial.map.remove(trial.keys[number].0).map(|item| item.0);
                trial.compare("remove", number, found);
                trial.keys[number].1 = None;
            }
        }
        peak = peak.max(trial.keys.iter().filter(|(_, tag)| tag.is_some()).count());
        trial.inspect(peak);
    }
}

impl Trial {
    fn inspect(&mut self, peak: usize) {
        for number in 0..self.keys.len() {
            let found = self.map.get(self.keys[number].0).map(|item| item.0);
            self.compare("get", number, found);
            let found = self.map.get_mut(self.keys[number].0).map(|item| item.0);
            self.compare("get_mut", number, found);
        }
        let SlotMap { slots, free } = &self.map;
        if slots.len() > peak {
            self.drawn().row("expected", Row::text(format!("{peak} in all"))).fail(Mistake::new(
                "slots are never reused",
                "The map grew although a slot was empty.\n`remove` pushes the index on `free`, and \
                 `insert` looks there first.",
            ));
        }
        if (0..free.len()).any(|at| free[..at].contains(&free[at])) {
            self.drawn().fail(Mistake::new(
                "a slot was freed twice",
                "Two insertions would get the same slot.\nPush the index only if an element was \
                 really taken out.",
            ));
        }
        if free.iter().any(|&index| slots.get(index).is_some_and(|slot| slot.element.is_some())) {
            self.drawn().fail(Mistake::new(
                "a used slot is still on the free list",
                "The next insertion would overwrite its element. `free` holds only empty slots.",
            ));
        }
    }

    fn drawn(&self) -> Case {
        let label = |slot: &Slot<Item>| match &slot.element {
            Some(item) => format!("{item:?} gen {}", slot.generation),
            None => format!("empty gen {}", slot.generation),
        };
        let row = slots::numbered(self.map.slots.iter().map(label).collect());
        let free = Row::text(format!("{:?}", self.map.free));
        self.case.clone().row("your slots", row).row("free", free)
    }

    fn compare(&self, method: &str, number: usize, found: Option<Tag>) {
        let (key, expected) = self.keys[number];
        if found == expected {
            return;
        }
        let name = letter(number);
        let has_twin = self.keys.iter().filter(|(other, _)| *other == key).count() > 1;
        let slot = self.map.slots.get(key.index);
        let mistake = match (expected, found) {
            (None, _) if has_twin => Some(Mistake::new(
                "the generation did not change",
                format!(
                    "{name} has gone, but a later element was given the very same key.\nCount \
                         a slot's generation up each time that it changes hands."
                ),
            )),
            (None, Some(tag)) if tag.name() != name => Some(Mistake::new(
                "a stale index was trusted",
                format!(
                    "{name} has gone, and its key reached {tag}, which has the slot now.\n\
                         `{method}` must compare the key's generation with the slot's."
                ),
            )),
            (Some(_), None) if slot.is_some_and(|slot| slot.generation != key.generation) => {
                Some(Mistake::new(
                    "a good key was refused",
                    format!(
                        "{name} has not been removed, but its key's generation is not its \
                             slot's.\nA key gets the slot's generation, which then stays until \
                             that element goes."
                    ),
                ))
            }
            _ => None,
        };
        let Key { index, generation } = key;
        self.drawn()
            .row(&format!("{name}'s key"), Row::text(format!("index {index}, gen {generation}")))
            .row("expected", Row::text(format!("{method} gives {expected:?}")))
            .row("yours", Row::text(format!("{method} gives {found:?}")))
            .fail(mistake);
    }
}
