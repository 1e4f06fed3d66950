//! How waves of one frequency move in water of some depth.

/// Metres a second squared.
pub const GRAVITY: f64 = 9.81;

/// Linear theory at one depth.
#[derive(Clone, Copy)]
pub struct Dispersion {
    /// Radians a metre.
    pub wavenumber: f64,
    /// Metres a second.
    pub phase_speed: f64,
    pub group_speed: f64,
    depth: f64,
}

impl Dispersion {
    /// Solves ω² = g k tanh(k h) by Newton's method, from Fenton and McKee's approximation (1990).
    pub fn new(omega: f64, depth: f64) -> Self {
        let deep = omega * omega * depth / GRAVITY;
        let improved = |kh: f64| kh - (kh * kh.tanh() - deep) / (kh.tanh() + kh * (1.0 - kh.tanh().powi(2)));
        let kh = improved(improved(deep / deep.powf(0.75).tanh().powf(2.0 / 3.0)));
        let phase_speed = omega * depth / kh;
        Self { wavenumber: kh / depth, phase_speed, group_speed: phase_speed * (0.5 + kh / (2.0 * kh).sinh()), depth }
    }

    /// Higher waves run faster: k² is divided by 1 + these times the amplitude and its square.
    /// Kirby and Dalrymple, "An approximate model for nonlinear dispersion in monochromatic wave propagation models", 1986.
    pub fn stiffening(self) -> [f32; 2] {
        let (k, kh) = (self.wavenumber, (self.wavenumber * self.depth).min(20.0));
        let stokes = ((4.0 * kh).cosh() + 8.0 - 2.0 * kh.tanh().powi(2)) / (8.0 * kh.sinh().powi(4));
        let terms = [2.0 * (kh / kh.sinh()).powi(4) * k / (2.0 * kh).sinh(), kh.tanh().powi(5) * stokes * k * k];
        terms.map(|term| (term * self.phase_speed / self.group_speed) as f32)
    }
}

/// That divisor for an amplitude in metres. A wave is no higher than it can be unbroken.
pub fn stiffness([linear, square]: [f32; 2], amplitude: f32, depth: f32) -> f32 {
    let amplitude = amplitude.min(0.3 * depth);
    (1.0 + (linear + square * amplitude) * amplitude).min(1.4)
}
