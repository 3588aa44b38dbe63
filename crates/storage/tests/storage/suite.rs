use sparklist_sim::scene::BUILT_IN;
use sparklist_sim::{Change, Event, Fate, Lineage, Particle, Props, Scene, Show, Step, Storage};
use sparklist_storage::{ALL, ArenaStorage, ColumnStorage, ListStorage};

/// The rules of the pass with no data structure to speak of.
#[derive(Default)]
struct Model(Vec<Particle>);

impl Storage for Model {
    fn insert(&mut self, particle: Particle) {
        self.0.push(particle);
    }

    fn len(&self) -> usize {
        self.0.len()
    }

    fn step(&mut self, step: &Step) {
        let mut waiting = std::mem::take(&mut self.0);
        while let Some(mut particle) = waiting.pop() {
            match step.advance(&mut particle) {
                Fate::Lives => self.0.push(particle),
                Fate::Fades => {}
                Fate::Bursts(sparks) => waiting.extend(sparks),
            }
        }
    }

    fn for_each(&self, visit: &mut dyn FnMut(&Particle)) {
        self.0.iter().for_each(visit);
    }
}

fn show(name: &str, particles: usize, storage: Box<dyn Storage>) -> Show {
    Show::new(Scene::built_in(name).unwrap().scaled_to(particles).unwrap(), 1, storage)
}

/// The particles after every tenth step, with some input on the way.
fn history(mut show: Show, steps: usize) -> Vec<Vec<Particle>> {
    let well = Event::ToggleWell([400.0, 300.0]);
    let events =
        [(100, well), (110, well), (120, Event::Wind(2, Change::More)), (200, Event::Reset)];
    let tenth = |step| {
        events.iter().filter(|(at, _)| *at == step).for_each(|(_, event)| show.send(*event));
        show.step();
        let particles = (step % 10 == 0).then(|| show.particles())?;
        assert_eq!(show.storage().len(), particles.len());
        Some(particles)
    };
    (1..=steps).filter_map(tenth).collect()
}

#[test]
fn every_storage_agrees_with_the_model_in_every_scene() {
    for scene in BUILT_IN {
        let expected = history(show(scene.name, 5_000, Box::new(Model::default())), 260);
        assert!(expected.iter().any(|particles| particles.len() > 1_000));
        for storage in ALL {
            let found = history(show(scene.name, 5_000, (storage.new)()), 260);
            assert!(found == expected, "{} differs in {}", storage.name, scene.name);
        }
    }
}

#[test]
fn the_number_of_threads_never_changes_the_result() {
    let expected = history(show("churn", 250_000, Box::new(Model::default())), 130);
    assert!(expected[11].len() > 200_000, "enough for threads and for bands of lives");
    for threads in [1, 2, 5] {
        let pool = rayon::ThreadPoolBuilder::new().num_threads(threads).build().unwrap();
        let found = pool
            .install(|| history(show("churn", 250_000, Box::new(ColumnStorage::default())), 130));
        assert!(found == expected, "with {threads} threads");
    }
}

#[test]
fn a_few_long_lives_do_not_keep_many_blocks_of_columns_in_use() {
    let storages: [Box<dyn Storage>; 2] =
        [Box::new(Model::default()), Box::new(ColumnStorage::default())];
    let [model, columns] = storages.map(|storage| {
        let mut show = show("churn", 1, storage);
        for index in 0..20_000 {
            let lifetime = if index % 100 == 0 { 60.0 } else { 0.5 };
            show.emit(&Props { lifetime, ..Props::default() }).unwrap();
        }
        (0..200).for_each(|_| show.step());
        show
    });
    assert!(columns.particles() == model.particles());
    assert_eq!(columns.storage().len(), model.storage().len());
    let lanes: usize = columns.storage().columns().unwrap().iter().map(|run| run.x.len()).sum();
    assert!((200..600).contains(&lanes), "{lanes} lanes for 200 particles");
}

#[test]
fn sparks_are_the_same_in_batches_of_any_size() {
    fn in_batches<const N: usize>(step: &Step, parent: &Particle) -> Vec<Particle> {
        let mut sparks = step.sparks(parent);
        let batches = std::iter::from_fn(|| sparks.next_batch::<N>());
        batches.flat_map(|batch| (0..batch.len).map(move |i| batch.spark(i))).collect()
    }
    let mut compared = 0;
    for scene in BUILT_IN {
        let mut show = show(scene.name, 3_000, Box::new(Model::default()));
        (0..200).for_each(|_| show.step());
        show.step_with(|storage, step| {
            storage.for_each(&mut |parent| {
                let mut sparks = step.sparks(parent);
                let singly: Vec<_> = std::iter::from_fn(|| sparks.next()).collect();
                assert!(singly == in_batches::<7>(step, parent), "{}", scene.name);
                assert!(singly == in_batches::<32>(step, parent), "{}", scene.name);
                compared += singly.len();
            });
        });
    }
    assert!(compared > 5_000, "{compared}");
}

#[test]
fn newborns_move_exactly_once_in_the_pass_that_made_them() {
    for storage in ALL {
        let mut show = show("lab", 2_000, (storage.new)());
        let (mut before, mut births) = (Vec::<Particle>::new(), 0);
        for _ in 0..250 {
            show.step();
            let after = show.particles();
            for particle in &after {
                let earlier = before.binary_search_by_key(&particle.id, |earlier| earlier.id);
                assert_eq!(particle.age(), earlier.map_or(0, |index| before[index].age()) + 1);
                births += usize::from(earlier.is_err());
            }
            before = after;
        }
        assert!(births > 2_000, "{}", storage.name);
    }
}

#[test]
fn moving_between_storages_changes_nothing() {
    let mut stays = show("rooftop", 2_000, Box::new(Model::default()));
    let mut moves = show("rooftop", 2_000, Box::new(Model::default()));
    for storage in ALL.iter().cycle().take(200) {
        moves.move_to((storage.new)());
        assert!(moves.particles() == stays.particles(), "into {}", storage.name);
        stays.step();
        moves.step();
    }
}

#[test]
fn both_lists_put_sparks_where_their_rocket_was() {
    let lists: [Box<dyn Storage>; 2] =
        [Box::new(ListStorage::default()), Box::new(ArenaStorage::default())];
    let orders = lists.map(|list| {
        let (mut show, mut launches) = (show("lab", 2_000, list), Vec::new());
        (0..300).for_each(|_| show.step());
        show.storage().for_each(&mut |particle| launches.push(Lineage::of(particle.id).launch));
        launches
    });
    // Launches go on at the front, so the list runs from the newest family to the oldest.
    assert!(orders[0].iter().rev().is_sorted());
    assert!(orders[0].len() > 1_000 && orders[0] == orders[1]);
}
