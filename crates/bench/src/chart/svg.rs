//! The few shapes that a chart needs.

pub const WIDTH: f64 = 720.0;
pub const MARGIN: f64 = 16.0;
pub const INK: &str = "#24292f";
pub const GREY: &str = "#59636e";
pub const GRID: &str = "#dde1e6";

/// Which part of a text is at its position.
#[derive(Clone, Copy, Debug)]
pub enum Anchor {
    Start,
    Middle,
    End,
}

/// A picture that grows downward.
#[derive(Default)]
pub struct Svg {
    body: String,
    /// How much of it has been used.
    pub height: f64,
}

impl Svg {
    pub fn heading(&mut self, text: &str) {
        self.height += 44.0;
        self.body += "<g font-size=\"19\" font-weight=\"bold\">";
        self.text([MARGIN, self.height - 18.0], Anchor::Start, INK, text);
        self.body += "</g>\n";
    }

    /// `y` is the middle of the letters.
    pub fn text(&mut self, [x, y]: [f64; 2], anchor: Anchor, colour: &str, text: &str) {
        let anchor = format!("{anchor:?}").to_lowercase();
        let text = text.replace('&', "&amp;").replace('<', "&lt;");
        self.body += &format!(
            "<text x=\"{x:.1}\" y=\"{y:.1}\" dy=\".35em\" text-anchor=\"{anchor}\" fill=\"{colour}\">{text}</text>\n"
        );
    }

    pub fn line(&mut self, points: &[[f64; 2]], colour: &str, width: f64) {
        let points: Vec<_> = points.iter().map(|[x, y]| format!("{x:.1},{y:.1}")).collect();
        self.body += &format!(
            "<polyline points=\"{}\" fill=\"none\" stroke=\"{colour}\" stroke-width=\"{width}\"/>\n",
            points.join(" ")
        );
    }

    pub fn circle(&mut self, [x, y]: [f64; 2], radius: f64, fill: &str, stroke: &str) {
        self.body += &format!(
            "<circle cx=\"{x:.1}\" cy=\"{y:.1}\" r=\"{radius}\" fill=\"{fill}\" stroke=\"{stroke}\"/>\n"
        );
    }

    pub fn finish(self) -> String {
        let Self { body, height } = self;
        format!(
            "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"{WIDTH}\" height=\"{height}\" \
             viewBox=\"0 0 {WIDTH} {height}\" font-family=\"sans-serif\" font-size=\"14\">\n\
             <rect width=\"100%\" height=\"100%\" fill=\"white\"/>\n{body}</svg>\n"
        )
    }
}
