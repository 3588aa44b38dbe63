//! The range of every field, and the rules between fields.

use super::{Blend, Launcher, Name, Paint, Range, Scene, Species};
use crate::id::MAX_CHILDREN;
use crate::wind::MAX_ACCELERATION;
use crate::{Balloon, Kind, MAX_PARTICLES, Props};

/// The furthest that anything starts from the origin, in pixels.
pub(crate) const MAX_DISTANCE: f32 = 100_000.0;
/// The lightest and heaviest that a spark or a balloon can be.
pub(crate) const MASSES: Range = Range::new(0.001, 1_000_000.0);
/// The most `[[particle]]` tables, `[[launcher]]` tables or layers in one burst.
const MAX_TABLES: usize = 64;

/// The least and greatest values of a field, and its unit.
struct Limits(f32, f32, &'static str);

const DISTANCE: Limits = Limits(-MAX_DISTANCE, MAX_DISTANCE, " px");
const VELOCITY: Limits = Limits(-100_000.0, 100_000.0, " px/s");
const SPEED: Limits = Limits(0.0, VELOCITY.1, " px/s");
const ACCELERATION: Limits = Limits(-MAX_ACCELERATION, MAX_ACCELERATION, " px/s²");
const SECONDS: Limits = Limits(0.0, 1_000.0, " s");
const PERIOD: Limits = Limits(0.01, SECONDS.1, " s");
const SIZE: Limits = Limits(0.0, 1_000.0, " px");
const SHARE: Limits = Limits(0.0, 1.0, "");
const MASS: Limits = Limits(MASSES.min, MASSES.max, "");

/// A fault, and the path to the field that has it, such as `particle.2.life`.
pub(crate) struct Problem {
    pub path: String,
    pub cause: String,
}

type Checked = Result<(), Problem>;

/// The path to the table that is being checked, ending in a dot.
struct Table(String);

impl Table {
    fn require(&self, key: &str, holds: bool, cause: impl Into<String>) -> Checked {
        if holds { Ok(()) } else { Err(self.problem(key, cause)) }
    }

    fn problem(&self, key: &str, cause: impl Into<String>) -> Problem {
        Problem { path: format!("{}{key}", self.0), cause: cause.into() }
    }

    fn within(&self, key: &str, values: impl IntoIterator<Item = f32>, limits: Limits) -> Checked {
        let Limits(min, max, unit) = limits;
        let Some(found) = values.into_iter().find(|value| !(min..=max).contains(value)) else {
            return Ok(());
        };
        Err(self.problem(key, format!("{key} must be from {min} to {max}{unit}, found {found}")))
    }

    fn life(&self, key: &str, life: Range) -> Checked {
        if life.min <= 0.0 {
            return Err(self.problem(key, format!("{key} must be above 0 s, found {}", life.min)));
        }
        self.within(key, ends(life), SECONDS)
    }

    /// Looks up the species that `name` stands for, and returns its kind.
    fn resolve(&self, key: &str, name: &mut Name, known: &[Species]) -> Result<Kind, Problem> {
        let Some(index) = known.iter().position(|species| species.name == name.text) else {
            let names: Vec<_> = known.iter().map(|species| species.name.as_str()).collect();
            let (name, names) = (&name.text, names.join(", "));
            let cause = format!("{key} must name a [[particle]] ({names}), found {name:?}");
            return Err(self.problem(key, cause));
        };
        name.species = index as u8;
        Ok(known[index].kind)
    }
}

fn ends(range: Range) -> [f32; 2] {
    [range.min, range.max]
}

impl Scene {
    /// Checks every field, and fills in what follows from them.
    pub(super) fn checked(mut self) -> Result<Self, Problem> {
        let top = Table(String::new());
        top.require("palette", !self.palette.is_empty(), "palette needs at least one colour")?;
        top.within("spark_mass", [self.spark_mass], MASS)?;
        let counts = [
            ("particle", self.species.len(), MAX_TABLES),
            ("launcher", self.launchers.len(), MAX_TABLES),
            ("balloon", self.balloons.len(), 2),
        ];
        for (key, count, most) in counts {
            let cause = format!("a scene can have {most} [[{key}]] tables at most, found {count}");
            top.require(&format!("{key}.{most}"), count <= most, cause)?;
        }
        self.check_stage_and_air()?;

        let known = self.species.clone();
        for (index, species) in self.species.iter_mut().enumerate() {
            let table = Table(format!("particle.{index}."));
            let is_new = known[..index].iter().all(|earlier| earlier.name != species.name);
            table.require("name", !species.name.is_empty(), "a [[particle]] needs a name")?;
            table.require("name", is_new, format!("the name {:?} is taken", species.name))?;
            check_species(&table, species)?;
            check_bursts(&table, species, &known)?;
        }
        let has_spark = known.iter().any(|species| species.kind == Kind::Fading);
        top.require("particle", has_spark, "a scene needs a [[particle]] of the fading kind")?;

        for (index, launcher) in self.launchers.iter_mut().enumerate() {
            check_launcher(&Table(format!("launcher.{index}.")), launcher, &known)?;
        }
        if let Some(emitter) = &mut self.emitter {
            let table = Table("emitter.".into());
            let kind = table.resolve("particle", &mut emitter.particle, &known)?;
            table.require(
                "particle",
                kind == Kind::Fading,
                "an emitter emits a fading particle",
            )?;
            table.within("per_step", [emitter.per_step], Limits(0.0, 1e6, ""))?;
            table.within("path", emitter.path, DISTANCE)?;
            table.within("path_period", [emitter.path_period], PERIOD)?;
            emitter.props.check()?;
        }
        for (index, balloon) in self.balloons.iter().enumerate() {
            self.check_balloon(&Table(format!("balloon.{index}.")), balloon)?;
        }
        self.count_families();
        self.check_caps()?;
        self.check_size()?;
        self.check_pixels()?;
        Ok(self)
    }

    fn check_stage_and_air(&self) -> Checked {
        let (table, stage) = (Table("stage.".into()), &self.stage);
        let height = stage.height as f32;
        table.within("width", [stage.width as f32], Limits(16.0, 4096.0, " px"))?;
        table.within("height", [height], Limits(16.0, 4096.0, " px"))?;
        table.within("trail_fade", [stage.trail_fade as f32], Limits(0.0, 255.0, ""))?;
        table.within("bloom", [stage.bloom], Limits(0.0, 8.0, ""))?;
        table.within("perspective", stage.perspective, Limits(10.0, MAX_DISTANCE, " px"))?;
        table.within("stars", [stage.stars as f32], Limits(0.0, 100_000.0, ""))?;
        table.within("rooftops", [stage.rooftops as f32], Limits(0.0, height, " px"))?;
        table.within("water", [stage.water as f32], Limits(0.0, height / 2.0, " px"))?;
        let has_light = stage.blend == Blend::Add || (stage.trail_fade, stage.bloom) == (255, 0.0);
        table.require("blend", has_light, "trail_fade and bloom need blend = \"add\"")?;

        let (table, air) = (Table("air.".into()), &self.air);
        table.within("gravity", [air.gravity], ACCELERATION)?;
        table.within("wind", air.wind, ACCELERATION)?;
        table.within("gust", air.gust, ACCELERATION)?;
        table.within("gust_period", [air.gust_period], PERIOD)?;
        table.within("resistance", [air.resistance], SHARE)
    }

    fn check_balloon(&self, table: &Table, balloon: &Balloon) -> Checked {
        table.within("position", balloon.position, DISTANCE)?;
        table.within("velocity", [balloon.velocity], VELOCITY)?;
        table.within("radius", [balloon.radius], Limits(1.0, SIZE.1, " px"))?;
        table.within("mass", [balloon.mass], MASS)?;
        let is_in_view = self.stage.perspective.is_none_or(|eye| balloon.position[2] < eye);
        table.require("position", is_in_view, "z must be less than the stage's perspective")?;
        let on_screen = 2.0 * balloon.radius * self.stage.magnification(balloon.position[2]);
        let fits = on_screen < self.stage.width as f32;
        table.require("radius", fits, "a balloon must be narrower than the stage, to slide")
    }

    fn check_caps(&self) -> Checked {
        let (table, caps) = (Table("caps.".into()), self.caps);
        let keys = ["particles", "rockets", "fireworks", "ring"];
        let values = [caps.particles, caps.rockets, caps.fireworks, caps.ring];
        for (key, cap) in keys.into_iter().zip(values) {
            table.within(key, cap.map(|cap| cap as f32), Limits(1.0, MAX_PARTICLES as f32, ""))?;
        }
        let family = self.largest_family();
        let fits = caps.particles.is_none_or(|cap| u64::from(cap) >= family);
        let cause = format!("particles must be at least {family}, to leave room for one firework");
        table.require("particles", fits, cause)
    }
}

fn check_species(table: &Table, species: &Species) -> Checked {
    let is_fixed = |paint| matches!(paint, Paint::Shade(_) | Paint::Entry(_));
    let cause = "end_colour must be a colour, or an entry such as \"palette 2\"";
    table.require("end_colour", species.end_colour.is_none_or(is_fixed), cause)?;
    table.life("life", species.life)?;
    table.within("drag", [species.drag], SHARE)?;
    table.within("weight", [species.weight], Limits(-100.0, 100.0, ""))?;
    table.within("burst_vy", species.burst_vy, VELOCITY)?;
    table.within("burst_y", species.burst_y.into_iter().flat_map(ends), DISTANCE)?;
    table.within("size", ends(species.size), SIZE)?;
    table.within("growth", [species.growth], Limits(0.0, 100.0, ""))?;
    table.within("opacity", [species.opacity], SHARE)?;
    table.within("fade_in", [species.fade_in], SECONDS)?;
    table.within("twinkle", [species.twinkle], SHARE)?;
    table.within("blink", species.blink, PERIOD)?;
    table.within("spin", species.spin, Limits(-100.0, 100.0, " turns/s"))?;
    table.within("tail", [species.tail], Limits(0.0, 10.0, " s"))
}

fn check_bursts(table: &Table, species: &mut Species, known: &[Species]) -> Checked {
    let kind = species.kind.name();
    let Some(children) = species.kind.bursts_into() else {
        let cause = "a fading particle can't burst; give it another kind";
        return table.require("burst", species.bursts.is_empty(), cause);
    };
    let cause = format!("the kind {kind:?} needs 1 to {MAX_TABLES} [[particle.burst]] tables");
    table.require("kind", (1..=MAX_TABLES).contains(&species.bursts.len()), cause)?;

    let mut total = 0.0;
    for (index, burst) in species.bursts.iter_mut().enumerate() {
        let table = Table(format!("{}burst.{index}.", table.0));
        let found = table.resolve("into", &mut burst.into, known)?;
        let (wanted, found) = (children.name(), found.name());
        let cause = format!("the kind {kind:?} bursts into {wanted:?} particles, not {found:?}");
        table.require("into", found == wanted, cause)?;
        let cause = "only a launcher can take the palette in turn; use \"palette\"";
        table.require("colour", burst.colour != Paint::InTurn, cause)?;
        table.within("speed", ends(burst.speed), SPEED)?;
        table.within("tint", [burst.tint as f32], Limits(0.0, 255.0, ""))?;
        table.within("count", ends(burst.count), Limits(0.0, MAX_CHILDREN as f32, ""))?;
        let is_whole = ends(burst.count).iter().all(|end| end.fract() == 0.0);
        table.require("count", is_whole, "count must be a whole number")?;
        total += burst.count.max;
        let cause = format!("a particle can burst into {MAX_CHILDREN} at most, found {total}");
        table.require("count", total <= MAX_CHILDREN as f32, cause)?;
    }
    Ok(())
}

fn check_launcher(table: &Table, launcher: &mut Launcher, known: &[Species]) -> Checked {
    let count = launcher.particles.len();
    let cause = format!("a [[launcher]] needs 1 to {MAX_TABLES} names: particles = [\"rocket\"]");
    table.require("particles", (1..=MAX_TABLES).contains(&count), cause)?;
    for index in 0..count {
        table.resolve("particles", &mut launcher.particles[index], known)?;
        let (name, earlier) = (&launcher.particles[index], &launcher.particles[..index]);
        let cause = format!("particles names {:?} twice; use weights to favour it", name.text);
        table.require("particles", !earlier.contains(name), cause)?;
    }
    if let Some(style) = &mut launcher.style {
        table.resolve("style", style, known)?;
        let is_listed = launcher.particles.contains(style);
        table.require("style", is_listed, "style must be one of this launcher's particles")?;
    }
    if launcher.weights.is_empty() {
        launcher.weights = vec![1.0; count];
    }
    let weights = &launcher.weights;
    let cause = format!("weights needs one number for each of the {count} particles");
    table.require("weights", weights.len() == count, cause)?;
    table.within("weights", weights.iter().copied(), Limits(0.0, 1e6, ""))?;
    table.require("weights", weights.iter().any(|&w| w > 0.0), "weights can't all be 0")?;

    table.within("rate", [launcher.rate as f32], Limits(0.0, 6e7, " per second"))?;
    table.within("salvo", [launcher.salvo as f32], Limits(1.0, 10_000.0, ""))?;
    table.within("held", [launcher.held as f32], Limits(0.0, 10_000.0, ""))?;
    table.within("at_start", [launcher.at_start as f32], Limits(0.0, MAX_PARTICLES as f32, ""))?;
    for (key, range) in [("x", launcher.x), ("y", launcher.y), ("z", launcher.z)] {
        table.within(key, ends(range), DISTANCE)?;
    }
    for (key, range) in [("vx", launcher.vx), ("vy", launcher.vy), ("vz", launcher.vz)] {
        table.within(key, ends(range), VELOCITY)?;
    }
    let cause = "a launch has no parent; use \"palette\" or a colour";
    table.require("colour", launcher.colour != Paint::Parent, cause)
}

impl Props {
    pub(crate) fn check(&self) -> Checked {
        let table = Table("emitter.props.".into());
        table.within("position", self.position, DISTANCE)?;
        table.within("velocity", self.velocity, VELOCITY)?;
        table.within("velocity_variation", self.velocity_variation, SPEED)?;
        table.within("birth_size", [self.birth_size], SIZE)?;
        table.within("death_size", [self.death_size], SIZE)?;
        table.within("size_variation", [self.size_variation], SIZE)?;
        table.life("lifetime", Range::exactly(self.lifetime))
    }
}
