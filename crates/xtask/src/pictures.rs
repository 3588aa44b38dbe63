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

/// The gallery, one show on every storage under the x-ray, and the lecture view.
pub fn commands() -> impl Iterator<Item = String> {
    let gallery = BUILT_IN.iter().map(|scene| {
        let (name, (seed, steps)) = (scene.name, moment(scene.name));
        format!("record --scene {name} --seed {seed} --steps {steps} --out docs/images/{name}.png")
    });
    let xrays = sparklist_storage::ALL.iter().map(|storage| {
        let (name, show) = (storage.name, "--scene lab --particles 500 --steps 600");
        format!("record --xray {show} --storage {name} --out docs/images/xray-{name}.png")
    });
    // The pass of the first burst: just after its rocket is removed, and then all of it.
    let lecture = "record --lecture --scene lab";
    let stills = [("list", 35), ("pool", 32), ("slotmap", 32)].map(|(name, moves)| {
        let moment = format!("--storage {name} --from 146 --moves {moves} --size 1280x720");
        format!("{lecture} {moment} --out docs/images/lecture-{name}.png")
    });
    let moves = "--from 146 --moves 67 --size 854x480";
    let animation = format!("{lecture} {moves} --out docs/images/lecture.gif");
    gallery.chain(xrays).chain(stills).chain([animation])
}
