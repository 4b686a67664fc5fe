//! The values of a picture's colours.

use std::collections::BTreeMap;
use std::fmt::{self, Display, Formatter};
use std::ops::{Index, IndexMut};
use std::str::FromStr;

use super::color::{COLOR_COUNT, Color, DARK, LIGHT};
use crate::model::{Error, Result};

/// A value for each [`Color`].
///
/// It is parsed from `light`, from `dark`, or from a JSON object that replaces colours of its
/// `base` theme, which is `light` by default.
///
/// ```
/// use sudoku::render::{Color, Rgb, Theme};
///
/// let mut theme = Theme::DARK;
/// theme[Color::Paper] = Rgb([0, 0, 0x20]);
/// assert_eq!(theme, r##"{"base": "dark", "paper": "#000020"}"##.parse()?);
/// # Ok::<(), sudoku::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Theme([Rgb; COLOR_COUNT]);

/// Red, green and blue in sRGB. It is shown as `#rrggbb`, and parsed from that or `#rgb`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Rgb(pub [u8; 3]);

impl Theme {
    /// Black on white, fit to print. It is the default.
    pub const LIGHT: Self = Self::from_numbers(LIGHT);
    /// Light on nearly black, for screens.
    pub const DARK: Self = Self::from_numbers(DARK);

    /// The longest text that is parsed as a theme.
    pub const MAX_TEXT_BYTES: usize = 1 << 16;

    const fn from_numbers(numbers: [u32; COLOR_COUNT]) -> Self {
        let mut values = [Rgb([0; 3]); COLOR_COUNT];
        let mut index = 0;
        while index < COLOR_COUNT {
            let [_, red, green, blue] = numbers[index].to_be_bytes();
            values[index] = Rgb([red, green, blue]);
            index += 1;
        }
        Self(values)
    }

    fn built_in(name: &str) -> Result<Self> {
        match name.to_ascii_lowercase().as_str() {
            "light" => Ok(Self::LIGHT),
            "dark" => Ok(Self::DARK),
            _ => Err(Error::BadTheme(format!("the themes are light and dark, not {name:?}"))),
        }
    }

    fn from_json(text: &str) -> Result<Self> {
        let mut stated: BTreeMap<String, String> = serde_json::from_str(text)
            .map_err(|cause| Error::BadTheme(format!("not a theme: {cause}")))?;
        let base = stated.remove("base");
        let mut theme = base.map_or(Ok(Self::LIGHT), |name| Self::built_in(&name))?;
        for (name, value) in stated {
            let color = Color::ALL.iter().find(|color| color.name() == name);
            let color = color.ok_or(Error::BadTheme(format!("no colour is named {name:?}")))?;
            theme[*color] =
                value.parse().map_err(|cause| Error::BadTheme(format!("{name}: {cause}")))?;
        }
        Ok(theme)
    }
}

impl Default for Theme {
    fn default() -> Self {
        Self::LIGHT
    }
}

impl Index<Color> for Theme {
    type Output = Rgb;

    fn index(&self, color: Color) -> &Rgb {
        &self.0[color as usize]
    }
}

impl IndexMut<Color> for Theme {
    fn index_mut(&mut self, color: Color) -> &mut Rgb {
        &mut self.0[color as usize]
    }
}

impl FromStr for Theme {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        if text.len() > Self::MAX_TEXT_BYTES {
            return Err(Error::BadTheme("a theme has at most 64 KiB".into()));
        }
        let text = text.trim_start_matches('\u{feff}').trim();
        if text.starts_with('{') { Self::from_json(text) } else { Self::built_in(text) }
    }
}

impl FromStr for Rgb {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let hex_digit = |digit: char| digit.to_digit(16).map(|value| value as u8);
        let digits: Option<Vec<u8>> =
            text.strip_prefix('#').and_then(|digits| digits.chars().map(hex_digit).collect());
        match digits.as_deref() {
            Some(&[red, green, blue]) => Ok(Self([red, green, blue].map(|digit| 0x11 * digit))),
            Some(digits @ [_, _, _, _, _, _]) => {
                Ok(Self([0, 2, 4].map(|at| digits[at] << 4 | digits[at + 1])))
            }
            _ => Err(Error::BadTheme(format!("a colour is #rrggbb or #rgb, not {text:?}"))),
        }
    }
}

impl Display for Rgb {
    fn fmt(&self, out: &mut Formatter) -> fmt::Result {
        let [red, green, blue] = self.0;
        write!(out, "#{:06x}", u32::from_be_bytes([0, red, green, blue]))
    }
}
