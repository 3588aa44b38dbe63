//! `sparklist record`: the show as a PNG or a GIF.

use std::path::PathBuf;
use std::process::ExitCode;

use sparklist_render::Renderer;
use sparklist_render::record::{Lecture, RecordError, Recording};

use crate::exit::BadInput;
use crate::progress;
use crate::show_args::{self, ShowArgs};

/// The least and the most that `--size` allows, across and down.
const SIZES: [[usize; 2]; 2] = [[320, 240], [7680, 4320]];

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    show: ShowArgs,
    /// Start at this step, and not at the beginning
    #[arg(long, value_name = "STEP", allow_negative_numbers = true, value_parser = show_args::from())]
    from: Option<u64>,
    /// How many steps to take; there are 60 in a second
    #[arg(long, value_name = "N", allow_negative_numbers = true, value_parser = show_args::steps())]
    #[arg(required_unless_present_any = ["from", "moves"])]
    steps: Option<u64>,
    /// A .png gets the frame after the last step, and a .gif the whole show
    #[arg(long, value_name = "FILE")]
    out: PathBuf,
    /// Draw the links between the particles, and a map of memory beside them
    #[arg(long)]
    xray: bool,
    /// Save the lecture view: the show with its storage and its code
    #[arg(long, conflicts_with = "xray")]
    lecture: bool,
    /// After the steps, make this many pointer moves in the lecture view
    #[arg(long, value_name = "N", allow_negative_numbers = true, requires = "lecture")]
    #[arg(value_parser = show_args::whole(0, 1_000_000))]
    moves: Option<u64>,
    /// The size of the lecture view [default: 1920x1080]
    #[arg(long, value_name = "WIDTHxHEIGHT", requires = "lecture", value_parser = size)]
    size: Option<[usize; 2]>,
}

pub fn run(args: &Args) -> anyhow::Result<ExitCode> {
    let [from, steps, moves] = [args.from, args.steps, args.moves].map(Option::unwrap_or_default);
    let mut show = args.show.show()?;
    show.scene().check_drawing().map_err(BadInput::from)?;
    if args.lecture {
        show_args::check_lecture(&show)?;
    }
    let recording = Recording::to(&args.out).map_err(BadInput::from)?;
    let saved = if args.lecture {
        let (name, storage) = (args.show.scene_name(), args.show.storage);
        let (scene, seed) = (show.scene().clone(), show.seed());
        let size = args.size.unwrap_or([1920, 1080]);
        let bar = progress::bar(steps + moves);
        let lecture = Lecture { name, scene, seed, storage, size, from, steps, moves };
        recording.run_lecture(lecture, &|| bar.inc(1))
    } else {
        let recording =
            if args.xray { recording.with_xray(args.show.storage.name) } else { recording };
        let mut renderer = Renderer::new(show.scene());
        let bar = progress::bar(from + steps);
        recording.after(from).run(&mut show, &mut renderer, steps, &|| bar.inc(1))
    };
    match saved {
        Err(error @ RecordError::NoLecture) => Err(BadInput::from(error).into()),
        saved => Ok(saved.map(|()| ExitCode::SUCCESS)?),
    }
}

fn size(text: &str) -> Result<[usize; 2], String> {
    let [least, most] = SIZES;
    let sides = text.split_once(['x', 'X', '×']);
    let size = sides.and_then(|(x, y)| Some([x.trim().parse().ok()?, y.trim().parse().ok()?]));
    let fits =
        |size: &[usize; 2]| (0..2).all(|axis| (least[axis]..=most[axis]).contains(&size[axis]));
    let [least, most] = SIZES.map(|[width, height]| format!("{width}x{height}"));
    size.filter(fits).ok_or(format!("expected a width and a height, from {least} to {most}"))
}
