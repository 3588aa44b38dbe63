use exercise::Columns;
use sparklist_sim::{Fate, Particle, Step, Storage};

pub fn storage() -> Box<dyn Storage> {
    Box::new(BySpecies(Vec::new()))
}

/// All the particles of a species feel the same forces, so each species has its own columns.
struct BySpecies(Vec<Group>);

struct Group {
    columns: Columns<Particle>,
    /// Whether a particle here has ever had a speed toward the viewer, which has no column.
    is_deep: bool,
}

impl Group {
    fn empty() -> Self {
        let [x, y, vx, vy] = [(); 4].map(|()| Vec::new());
        Self {
            columns: Columns { x, y, vx, vy, life: Vec::new(), rest: Vec::new() },
            is_deep: false,
        }
    }
}

/// The arguments of the learner's `advance`, if they are all that moves this species.
fn forces(step: &Step, species: usize, group: &Group) -> Option<(f32, f32, f32)> {
    let motion = step.motion(species as u8);
    let ([ax, ay, az], [drag, drag_y, _]) = (motion.acceleration, motion.drag);
    let is_plain = motion.plain && step.oldest_id() == 0 && drag == drag_y;
    (is_plain && az == 0.0 && !group.is_deep).then_some((ax, ay, drag))
}

fn whole(
    exercise::Particle { x, y, vx, vy, life, rest }: exercise::Particle<Particle>,
) -> Particle {
    Particle {
        position: [x, y, rest.position[2]],
        velocity: [vx, vy, rest.velocity[2]],
        life,
        ..rest
    }
}

/// The indices of the lives that are 0, in order.
fn expired(lives: &[u16]) -> Vec<usize> {
    let mut indices = Vec::new();
    for (start, chunk) in (0..).step_by(64).zip(lives.chunks(64)) {
        // A flag for each life, in a loop that is plain enough for vector instructions.
        let mut flags = [0; 64];
        flags.iter_mut().zip(chunk).for_each(|(flag, &life)| *flag = u8::from(life == 0));
        // Multiplying gathers the eight flags of a word into its top byte.
        let byte = |eight: &[u8]| {
            u64::from_le_bytes(eight.try_into().unwrap()).wrapping_mul(0x0102_0408_1020_4080) >> 56
        };
        let mut bits = flags.chunks_exact(8).rev().fold(0, |bits, eight| bits << 8 | byte(eight));
        while bits != 0 {
            indices.push(start + bits.trailing_zeros() as usize);
            bits &= bits - 1;
        }
    }
    indices
}

impl Storage for BySpecies {
    fn insert(&mut self, rest: Particle) {
        let species = usize::from(rest.species);
        if self.0.len() <= species {
            self.0.resize_with(species + 1, Group::empty);
        }
        let Particle { position: [x, y, _], velocity: [vx, vy, vz], life, .. } = rest;
        self.0[species].is_deep |= vz != 0.0;
        self.0[species].columns.push(exercise::Particle { x, y, vx, vy, life, rest });
    }

    fn len(&self) -> usize {
        self.0.iter().map(|group| group.columns.life.len()).sum()
    }

    fn step(&mut self, step: &Step) {
        // The expired leave, and their sparks come in, before anything moves.
        let mut leaving = Vec::new();
        for Group { columns, .. } in &mut self.0 {
            for index in expired(&columns.life).into_iter().rev() {
                leaving.push(whole(columns.swap_remove(index)));
            }
        }
        while let Some(mut parent) = leaving.pop() {
            if let Fate::Bursts(sparks) = step.advance(&mut parent) {
                sparks.for_each(|s| if s.life == 0 { leaving.push(s) } else { self.insert(s) });
            }
        }

        let mut others = Vec::new();
        for (species, group) in self.0.iter_mut().enumerate() {
            match forces(step, species, group) {
                Some((ax, ay, drag)) => group.columns.advance(ax, ay, drag),
                None => {
                    let indices = (0..group.columns.life.len()).rev();
                    others.extend(indices.map(|index| whole(group.columns.swap_remove(index))));
                }
            }
        }
        for mut particle in others {
            if let Fate::Lives = step.advance(&mut particle) {
                self.insert(particle);
            }
        }
    }

    fn for_each(&self, visit: &mut dyn FnMut(&Particle)) {
        for Group { columns: Columns { x, y, vx, vy, life, rest }, .. } in &self.0 {
            for (i, &life) in life.iter().enumerate() {
                let (x, y, vx, vy, rest) = (x[i], y[i], vx[i], vy[i], rest[i]);
                visit(&whole(exercise::Particle { x, y, vx, vy, life, rest }));
            }
        }
    }
}
