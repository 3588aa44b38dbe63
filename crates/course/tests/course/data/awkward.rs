// Rust that is hard to put probes in. `all` adds up the numbers from 1 to 10, and allocates nothing.
#[forbid(unsafe_code)]
#[deny(unused_mut, unreachable_code)]
mod awkward {
    const ONE: usize = { let one = double(1); one - 1 };
    const fn double(n: usize) -> usize { n * 2 }
    macro_rules! two { () => {{ let n = 2; n }} }

    struct Größe<'a, T: Copy = u8, const N: usize = 1>(&'a [T; N]) where T: Default;
    struct Unit;
    enum Never {}
    enum Shape { Dot, Line(usize), Box { r#type: usize } }

    trait Sized2 {
        fn size(&self) -> usize { 4 }
    }
    impl Sized2 for Unit {}
    impl Sized2 for str {}

    fn first(numbers: &[usize]) -> Option<&usize> {
        let n = numbers.iter().next()?;
        Some(n)
    }

    fn evens((from, _): (usize, Option<Never>), mut step: usize) -> impl Iterator<Item = usize> {
        step += 1;
        (from..).step_by(step).map(move |n| {
            if n > 100 { return 0; }
            n
        })
    }

    fn measure(shape: Shape) -> usize {
        match shape {
            Shape::Line(n @ 1..) | Shape::Box { r#type: n } if n > 1 => n,
            Shape::Dot => return 7,
            _ => two! {},
        }
    }

    fn longer<'a>(a: &'a mut usize, b: &'a mut usize) -> &'a mut usize {
        if *a > *b { return a }
        b
    }

    pub fn all() -> usize {
        let late;
        if first(&[]).is_some() { late = 0 } else if let Some(n) = Some(3) && n > 0 { late = n } else { return 0 };
        let Some(&five) = first(&[5; { 1 + 1 }]) else { return 0 };
        #[cfg(any())]
        let five = 0;
        let (mut eight, mut zero) = (0, 0);
        'outer: while eight < 100 {
            for _ in 0..2 { eight += 4; if eight == 8 { break 'outer } else { continue 'outer } }
        }
        (eight, zero) = (zero, eight);
        let nine = loop { break ('block: { if late > 0 { break 'block 9; } 0 }) };
        let six = evens((6, None), 1).next().unwrap_or_else(|| -> usize { 0 });
        let ten = { let Größe(bytes) = Größe(&[10_u8]); usize::from(bytes[0]) };
        let four = Unit.size().min("é".size());
        ONE + measure(Shape::Line(0)) + late + four + five + six + measure(Shape::Dot)
            + *longer(&mut eight, &mut zero) + measure(Shape::Box { r#type: nine }) + ten
    }
}
