//! What the names of files say: whose they are, and which version.

use std::sync::LazyLock;

use regex_lite::Regex;

/// A course site.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Site {
    Canvas,
    Moodle,
}

/// Whose submission it is.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Owner {
    pub name: String,
    /// The id that a site gave it.
    pub id: Option<(Site, String)>,
}

impl Owner {
    /// Unlike the name, no classmate shares it.
    pub fn label(&self) -> String {
        self.id.as_ref().map_or(self.name.clone(), |(_, id)| format!("{}_{id}", self.name))
    }
}

/// An entry of a site's download.
#[derive(Debug, PartialEq)]
pub struct Upload<'a> {
    pub owner: Owner,
    /// The name that the student gave the file. It is empty for a folder that the site made.
    pub file: &'a str,
    /// It is text or a link that the student typed into the site.
    pub is_typed: bool,
    pub is_late: bool,
}

fn pattern(text: &str) -> Regex {
    Regex::new(text).expect("the patterns are tested")
}

/// Reads a name that Moodle's `mod/assign/classes/downloader.php` or Canvas's
/// `lib/content_zipper.rb` made.
pub fn upload(name: &str, is_folder: bool) -> Option<Upload<'_>> {
    static MOODLE: LazyLock<Regex> = LazyLock::new(|| {
        pattern(
            r"^(?<name>.*?)_(?<id>\d+)_assignsubmission_(?:file|(?<typed>[a-z]+))(?:_(?<file>.*))?$",
        )
    });
    static CANVAS: LazyLock<Regex> = LazyLock::new(|| {
        pattern(concat!(
            r"^(?<name>.*?)_(?<late>LATE_)?(?<id>\d+)_",
            r"(?:\d+_(?<file>.+)|(?<typed>text|link)\.html)$"
        ))
    });
    // Canvas makes no folders, and a teacher's own may well be named like `cs_2_7_name`.
    let canvas = || Some((Site::Canvas, CANVAS.captures(name).filter(|_| !is_folder)?));
    let (site, parts) = MOODLE.captures(name).map(|parts| (Site::Moodle, parts)).or_else(canvas)?;
    Some(Upload {
        owner: Owner { name: parts["name"].to_owned(), id: Some((site, parts["id"].to_owned())) },
        file: parts.name("file").map_or("", |file| file.as_str()),
        is_typed: parts.name("typed").is_some(),
        is_late: parts.name("late").is_some(),
    })
}

/// What a file holds, going by its extension.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Kind {
    Source,
    Zip,
    /// An archive that can't be opened here.
    OtherArchive,
    /// Code may have been pasted into it.
    Document,
    Other,
}

/// A file's name, taken apart: `Walk-2 (1).rs.txt` is version `[2, 1]` of the source `walk`.
#[derive(Debug, PartialEq)]
pub struct FileName {
    pub stem: String,
    pub version: Vec<u32>,
    pub kind: Kind,
}

impl FileName {
    pub fn new(name: &str) -> Self {
        static ENDING: LazyLock<Regex> =
            LazyLock::new(|| pattern(r"^(.+?)(?:\.([a-z0-9~#]+)|[- ](\d{1,3})| ?\((\d{1,3})\))$"));
        let name = name.to_lowercase();
        let (mut stem, mut version, mut extensions) = (name.as_str(), Vec::new(), Vec::new());
        while let Some(parts) = ENDING.captures(stem) {
            extensions.extend(parts.get(2).map(|extension| extension.as_str()));
            let number = parts.get(3).or(parts.get(4));
            version.extend(number.and_then(|number| number.as_str().parse::<u32>().ok()));
            stem = &stem[..parts[1].len()];
        }
        version.reverse();
        let kind = match extensions[..] {
            ["rs"] | ["txt" | "rs", "rs"] => Kind::Source,
            ["zip", ..] => Kind::Zip,
            ["rar" | "7z" | "tar" | "gz" | "tgz" | "bz2" | "xz" | "zst", ..] => Kind::OtherArchive,
            [] | ["rs" | "txt" | "rtf" | "doc" | "docx" | "odt" | "pdf", ..] => Kind::Document,
            _ => Kind::Other,
        };
        Self { stem: stem.replace(['-', ' '], "_"), version, kind }
    }
}

/// Hidden files, which include backups and `.git`, and what macOS adds to a zip.
pub fn is_hidden(name: &str) -> bool {
    name.starts_with('.') || name == "__MACOSX"
}

/// Folders in a submission that hold no answers. `crates` is the project's own code, which has the
/// solutions, and files that share a name with an exercise.
pub fn is_ignored_folder(name: &str) -> bool {
    ["target", "crates", "backup", "backups"].iter().any(|known| name.eq_ignore_ascii_case(known))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_sites_name_gives_the_student_and_their_own_name_for_the_file() {
        for (name, label, file) in [
            ("doejane_12_345_walk-1.rs", "doejane_12", "walk-1.rs"),
            ("de_la_cruz_LATE_12_345_6_7_walk.rs", "de_la_cruz_12", "6_7_walk.rs"),
            ("doejane_12_link.html", "doejane_12", ""),
            ("Zoë Ng_7_assignsubmission_file", "Zoë Ng_7", ""),
            ("Zoë Ng_7_assignsubmission_file_", "Zoë Ng_7", ""),
            ("Zoë Ng_7_assignsubmission_file_1_2_walk.rs", "Zoë Ng_7", "1_2_walk.rs"),
        ] {
            let upload = upload(name, false).unwrap();
            assert_eq!((upload.owner.label().as_str(), upload.file), (label, file));
        }
        assert_eq!(upload("student_01.zip", false), None);
        assert_eq!(upload("cs_2_7_name", true), None);
    }

    #[test]
    fn browsers_and_sites_rename_a_file_but_backups_are_not_it() {
        let versions: [(_, &[u32]); 7] = [
            ("Walk.RS", &[]),
            ("walk.rs.txt", &[]),
            ("walk-10.rs", &[10]),
            ("walk (1).rs", &[1]),
            ("walk 2.rs", &[2]),
            ("walk.rs(3).txt", &[3]),
            ("walk-2 (1).rs", &[2, 1]),
        ];
        for (name, version) in versions {
            let (stem, version) = ("walk".to_owned(), version.to_vec());
            assert_eq!(FileName::new(name), FileName { stem, version, kind: Kind::Source });
        }
        for backup in ["walk.rs~", "walk.rs.bak", "walk.rs.orig", "#walk.rs#"] {
            let name = FileName::new(backup);
            assert_ne!(name.kind, Kind::Source, "{backup}");
        }
    }
}
