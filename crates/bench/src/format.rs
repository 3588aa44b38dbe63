//! Numbers as people read them.

/// A whole number with commas: `1,234,567`.
pub fn grouped(number: f64) -> String {
    let mut text = format!("{number:.0}");
    for index in (1..text.len()).rev().skip(2).step_by(3) {
        text.insert(index, ',');
    }
    text
}

/// About three digits, which is more than a timing can be trusted to: `0.512`, `51.2`, `5,120`.
pub fn figure(number: f64) -> String {
    match number {
        0.0 => "0".into(),
        ..0.000_999_5 => format!("{number:.4}"),
        ..0.9995 => format!("{number:.3}"),
        ..9.995 => format!("{number:.2}"),
        ..99.95 => format!("{number:.1}"),
        _ => grouped(number),
    }
}

/// An amount of memory in the unit that suits it: `512 B`, `4 KiB`, `1.50 MiB`.
pub fn bytes(mut amount: f64) -> String {
    let mut unit = "B";
    for larger in ["KiB", "MiB", "GiB"] {
        if amount >= 1024.0 {
            (amount, unit) = (amount / 1024.0, larger);
        }
    }
    let is_whole = unit == "B" || amount.fract() == 0.0;
    format!("{} {unit}", if is_whole { grouped(amount) } else { figure(amount) })
}

/// A round count, briefly: `500`, `10k`, `1M`.
pub fn short(count: usize) -> String {
    match count {
        1_000_000.. => format!("{}M", count as f64 / 1e6),
        1_000.. => format!("{}k", count as f64 / 1e3),
        _ => count.to_string(),
    }
}

/// A time in the unit that suits it: `2.71 µs`, `188 ms`.
pub fn duration(nanoseconds: f64) -> String {
    match nanoseconds / 1e3 {
        micro @ ..999.5 => figure(micro) + " µs",
        micro => figure(micro / 1e3) + " ms",
    }
}

/// A share from 0 to 1: `0%`, `2.5%`, `98%`.
pub fn percent(share: f64) -> String {
    format!("{:.*}%", usize::from((0.0005..0.0995).contains(&share)), share * 100.0)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn digits_are_grouped_from_the_right() {
        let texts = [0.0, 999.0, 999.6, 12_345.0, 1_234_567.0].map(grouped);
        assert_eq!(texts, ["0", "999", "1,000", "12,345", "1,234,567"]);
    }

    #[test]
    fn a_figure_that_rounds_up_keeps_three_digits() {
        let texts = [0.5123, 0.9999, 9.999, 51.23, 99.99, 5123.0].map(figure);
        assert_eq!(texts, ["0.512", "1.00", "10.0", "51.2", "100", "5,123"]);
    }

    #[test]
    fn memory_is_in_binary_units() {
        let texts = [16.0, 1023.0, 4096.0, 1.5 * 1024.0 * 1024.0].map(bytes);
        assert_eq!(texts, ["16 B", "1,023 B", "4 KiB", "1.50 MiB"]);
    }
}
