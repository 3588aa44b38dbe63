//! A peer that skipped work would look fast, so each must give the same particles as the list.

use sparklist_bench::peers;
use sparklist_sim::scene::BUILT_IN;
use sparklist_sim::{Scene, Show};
use sparklist_storage::ListStorage;

#[test]
fn every_peer_gives_the_lists_particles_in_every_scene() {
    for (scene, peer) in
        BUILT_IN.iter().flat_map(|scene| peers::ALL.iter().map(move |peer| (scene, peer)))
    {
        let small = Scene::built_in(scene.name).unwrap().scaled_to(1_000).unwrap();
        let mut list = Show::new(small.clone(), 3, Box::new(ListStorage::default()));
        let mut other = Show::new(small, 3, (peer.new)());
        for step in 1..=400 {
            list.step();
            other.step();
            let place = format!("{} in step {step} of {}", peer.name, scene.name);
            assert_eq!(other.storage().len(), list.storage().len(), "{place}");
            assert!(step % 20 != 0 || other.particles() == list.particles(), "{place}");
        }
        assert!(list.peak() > 100, "{} was nearly empty", scene.name);
    }
}
