//! Timing side by side, and Markdown tables.

use std::time::Instant;

/// The best time of each job, in seconds. They take turns, so that a noisy spell hits them alike.
pub fn race(passes: usize, jobs: &mut [&mut dyn FnMut()]) -> Vec<f64> {
    let mut best = vec![f64::INFINITY; jobs.len()];
    for _ in 0..passes {
        for (job, best) in jobs.iter_mut().zip(&mut best) {
            let start = Instant::now();
            job();
            *best = best.min(start.elapsed().as_secs_f64());
        }
    }
    best
}

/// Starts a table.
pub fn heading(title: &str, columns: &[&str]) {
    println!("\n{title}\n\n| {} |\n|{}", columns.join(" | "), "---|".repeat(columns.len()));
}

/// A row of figures, each to three significant digits; a dash for what was not measured.
pub fn row(name: &str, figures: impl IntoIterator<Item = f64>) {
    let show = |figure: f64| match figure {
        _ if !figure.is_normal() => "-".into(),
        _ => format!("{figure:.*}", (2.0 - figure.log10().floor()).max(0.0) as usize),
    };
    println!("| {name} | {} |", figures.into_iter().map(show).collect::<Vec<_>>().join(" | "));
}
