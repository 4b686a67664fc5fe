//! Points and directions between pixels.
//!
//! Only operations that IEEE 754 rounds exactly are used, so that all CPUs draw alike.

use std::ops::{Add, Mul, Sub};

use super::drawing::Point;

#[derive(Clone, Copy, Debug)]
pub(super) struct Vector {
    pub(super) x: f32,
    pub(super) y: f32,
}

impl Vector {
    pub(super) fn dot(self, other: Self) -> f32 {
        self.x * other.x + self.y * other.y
    }

    pub(super) fn length(self) -> f32 {
        self.dot(self).sqrt()
    }

    /// The same direction with length 1. What has no direction points right.
    pub(super) fn unit(self) -> Self {
        match self.length() {
            0.0 => Self { x: 1.0, y: 0.0 },
            length => Self { x: self.x / length, y: self.y / length },
        }
    }

    /// Turned a quarter to its right, as seen on the screen.
    pub(super) fn turned(self) -> Self {
        Self { x: -self.y, y: self.x }
    }

    /// The point so far `ahead` on the way to `goal`, and so far `aside` to the right.
    pub(super) fn toward(self, goal: Self, ahead: f32, aside: f32) -> Self {
        let direction = (goal - self).unit();
        self + direction * ahead + direction.turned() * aside
    }
}

impl Add for Vector {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self { x: self.x + other.x, y: self.y + other.y }
    }
}

impl Sub for Vector {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        self + other * -1.0
    }
}

impl Mul<f32> for Vector {
    type Output = Self;

    fn mul(self, factor: f32) -> Self {
        Self { x: self.x * factor, y: self.y * factor }
    }
}

impl From<Point> for Vector {
    fn from(Point { x, y }: Point) -> Self {
        Self { x: x as f32, y: y as f32 }
    }
}

impl From<Vector> for Point {
    fn from(Vector { x, y }: Vector) -> Self {
        Self { x: x.round() as i32, y: y.round() as i32 }
    }
}
