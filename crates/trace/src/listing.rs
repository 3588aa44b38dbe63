//! The code of a storage's pass, cut from that storage's own source file.

/// The lines of a pass, without its comments.
#[derive(Clone, Debug)]
pub struct Listing {
    /// The function's name.
    pub title: &'static str,
    /// Its body, and then any helper that it calls.
    pub lines: Vec<&'static str>,
    /// Which of the lines has just run.
    pub running: usize,
}

/// Where a pass is written, and how the lines that make its moves begin.
pub(crate) struct Source {
    pub title: &'static str,
    pub file: &'static str,
    pub start: &'static str,
    pub keep: &'static str,
    pub keep_newborn: &'static str,
    pub insert: &'static str,
    pub remove_faded: &'static str,
    pub remove_burst: &'static str,
    pub finish: &'static str,
}

impl Source {
    pub(crate) fn listing(&self, running: &str) -> Listing {
        let body = item(self.file, "    pub fn pass").skip(1);
        let body = body.filter_map(|line| line.strip_prefix("        "));
        let lines = body.chain(item(self.file, "fn survives"));
        let lines = lines.map(|line| line.split("//").next().unwrap_or(line).trim_end());
        let lines: Vec<_> = lines.filter(|line| !line.is_empty()).collect();
        let running = lines.iter().position(|line| line.trim_start().starts_with(running));
        Listing { title: self.title, running: running.unwrap_or(0), lines }
    }
}

/// The lines from the one that starts with `opening` to the brace that closes it.
fn item(file: &'static str, opening: &'static str) -> impl Iterator<Item = &'static str> {
    let indent = opening.len() - opening.trim_start().len();
    let mut is_over = false;
    let lines = file.lines().skip_while(move |line| !line.starts_with(opening));
    lines.take_while(move |line| !std::mem::replace(&mut is_over, line.get(indent..) == Some("}")))
}
