//! Fits the board into the page.

/// Cells stop growing here, in CSS pixels, so that a small board is not huge on a large screen.
const LARGEST_CELL: f64 = 72.0;
/// More device pixels are slow to set up, and some phones refuse them.
const MOST_PIXELS: u32 = 4096 * 4096;

/// The room that the page has for the board.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Space {
    /// In CSS pixels.
    pub width: f64,
    /// In CSS pixels.
    pub height: f64,
    /// Device pixels for each CSS pixel.
    pub pixel_ratio: f64,
}

impl Space {
    /// The side of a cell in device pixels, for so many columns and rows on the screen. It is
    /// whole, because a cell that shares a pixel with its neighbour cannot be repainted alone.
    pub fn cell_size(self, (columns, rows): (u8, u8)) -> u32 {
        let across = self.width / f64::from(columns);
        let down = self.height / f64::from(rows);
        ((across.min(down).min(LARGEST_CELL) * self.pixel_ratio) as u32).max(1)
    }

    /// That size and the pixel ratio, both lowered if the picture would have too many pixels.
    pub(super) fn resolution(self, size: (u8, u8)) -> (u32, f64) {
        let sharpest = self.cell_size(size);
        let cells = u32::from(size.0) * u32::from(size.1);
        let cell_size = sharpest.min((MOST_PIXELS / cells).isqrt());
        (cell_size, self.pixel_ratio * (f64::from(cell_size) / f64::from(sharpest)))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_cell_is_the_most_whole_device_pixels_that_fit() {
        let size =
            |width, height, pixel_ratio| Space { width, height, pixel_ratio }.cell_size((48, 32));
        assert_eq!(size(1280.0, 660.0, 1.0), 20);
        assert_eq!(size(1280.0, 660.0, 1.25), 25);
        assert_eq!(size(390.0, 800.0, 2.625), 21);
        assert_eq!(size(0.0, f64::NAN, 1.0), 1);
    }

    #[test]
    fn a_huge_picture_keeps_its_size_on_the_page_with_fewer_pixels() {
        let space = Space { width: 3840.0, height: 2048.0, pixel_ratio: 3.0 };
        assert_eq!(space.resolution((128, 128)), (32, 2.0));
        assert_eq!(space.resolution((20, 16)), (216, 3.0));
    }
}
