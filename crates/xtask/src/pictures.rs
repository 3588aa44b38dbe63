//! The `record` commands that make the pictures.

use sparklist_sim::scene::BUILT_IN;

/// A moment at which each scene looks like itself: its seed, and its step.
fn moment(scene: &str) -> (u64, u64) {
    match scene {
        "festival" => (1, 1100),
        "lab" | "rooftop" | "smoke" => (0, 300),
        _ => (0, 480),
    }
}

/// The gallery, and then one show on every storage under the x-ray.
pub fn commands() -> impl Iterator<Item = String> {
    let gallery = BUILT_IN.iter().map(|scene| {
        let (name, (seed, steps)) = (scene.name, moment(scene.name));
        format!("record --scene {name} --seed {seed} --steps {steps} --out docs/images/{name}.png")
    });
    let xrays = sparklist_storage::ALL.iter().map(|storage| {
        let (name, show) = (storage.name, "--scene lab --particles 500 --steps 600");
        format!("record --xray {show} --storage {name} --out docs/images/xray-{name}.png")
    });
    gallery.chain(xrays)
}
