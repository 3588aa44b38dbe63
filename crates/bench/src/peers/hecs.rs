//! Particles in an entity-component system: one entity each, with a component for each concern.
//!
//! hecs keeps an array of each component, so the loop that moves particles reads only what it needs.

use hecs::{Entity, World};
use sparklist_sim::{Fate, Kind, Particle, Rgb, Step, Storage, move_axis};

struct Id(u64);
struct Position([f32; 3]);
struct Velocity([f32; 3]);
struct Life(u16);
struct Species(u8);

/// What is fixed at birth, and read only to draw or to burst.
struct Traits {
    kind: Kind,
    lifespan: u16,
    colours: [Rgb; 2],
    sizes: [u16; 2],
}

type Components = (Id, Position, Velocity, Life, Species, Traits);
type Borrowed<'a> = (&'a Id, &'a Position, &'a Velocity, &'a Life, &'a Species, &'a Traits);

fn split(particle: Particle) -> Components {
    let Particle { id, position, velocity, life, lifespan, kind, species, colours, sizes } =
        particle;
    let traits = Traits { kind, lifespan, colours, sizes };
    (Id(id), Position(position), Velocity(velocity), Life(life), Species(species), traits)
}

fn join(components: Borrowed) -> Particle {
    let (&Id(id), &Position(position), &Velocity(velocity), &Life(life), &Species(species), traits) =
        components;
    let &Traits { kind, lifespan, colours, sizes } = traits;
    Particle { id, position, velocity, life, lifespan, kind, species, colours, sizes }
}

#[derive(Default)]
pub(super) struct HecsStorage {
    world: World,
    /// A query can't spawn or despawn, so these wait for it. They are empty between passes.
    leavers: Vec<Entity>,
    newborns: Vec<Particle>,
    survivors: Vec<Particle>,
}

impl Storage for HecsStorage {
    fn insert(&mut self, particle: Particle) {
        self.world.spawn(split(particle));
    }

    fn len(&self) -> usize {
        self.world.len() as usize
    }

    fn step(&mut self, step: &Step) {
        let oldest_id = step.oldest_id();
        let query = self.world.query_mut::<(
            Entity,
            &Id,
            &mut Position,
            &mut Velocity,
            &mut Life,
            &Species,
            &Traits,
        )>();
        for (entity, id, position, velocity, life, species, traits) in query {
            let motion = step.motion(species.0);
            if motion.plain && life.0 > 0 && (oldest_id == 0 || id.0 >= oldest_id) {
                life.0 -= 1;
                for axis in 0..3 {
                    let (acceleration, drag) = (motion.acceleration[axis], motion.drag[axis]);
                    move_axis(&mut position.0[axis], &mut velocity.0[axis], acceleration, drag);
                }
                continue;
            }
            // Anything but plain motion needs the whole particle.
            let mut particle = join((id, position, velocity, life, species, traits));
            match step.advance(&mut particle) {
                Fate::Lives => {
                    (_, *position, *velocity, *life, _, _) = split(particle);
                    continue;
                }
                Fate::Fades => {}
                Fate::Bursts(sparks) => self.newborns.extend(sparks),
            }
            self.leavers.push(entity);
        }
        for entity in self.leavers.drain(..) {
            self.world.despawn(entity).expect("the query has just found it");
        }
        while let Some(mut newborn) = self.newborns.pop() {
            match step.advance(&mut newborn) {
                Fate::Lives => self.survivors.push(newborn),
                Fate::Fades => {}
                Fate::Bursts(sparks) => self.newborns.extend(sparks),
            }
        }
        self.world.spawn_batch(self.survivors.drain(..).map(split)).for_each(drop);
    }

    fn for_each(&self, visit: &mut dyn FnMut(&Particle)) {
        self.world.query::<Borrowed>().iter().for_each(|components| visit(&join(components)));
    }
}
