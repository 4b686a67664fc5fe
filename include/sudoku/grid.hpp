// Grids and pencil marks as values, to and from text. Part of sudoku.hpp.
#ifndef SUDOKU_GRID_HPP
#define SUDOKU_GRID_HPP

#include <array>
#include <functional>
#include <optional>
#include <ostream>
#include <string_view>

#include "error.hpp"

namespace sudoku {

/// 81 cells, row by row: 0 is empty, 1 to 9 a digit.
struct grid : std::array<std::uint8_t, 81> {
    /// The empty grid.
    grid() : array{} {}
    grid(const array &cells) : array(cells) {}
    /// Reads one puzzle in any form that the reader knows, or throws text_error.
    explicit grid(std::string_view text) : grid() {
        detail::read(sudoku_parse, text.data(), text.size(), data());
    }

    /// The cell at a row and column, counted from 0.
    std::uint8_t &operator()(size_type row, size_type column) { return (*this)[row * 9 + column]; }
    std::uint8_t operator()(size_type row, size_type column) const { return (*this)[row * 9 + column]; }
};

static_assert(sizeof(grid) == 81, "an array of grids is what the C functions take");

/// Pencil marks for 81 cells: bit d - 1 is set while digit d is possible.
struct marks : std::array<std::uint16_t, 81> {
    /// No marks in any cell.
    marks() : array{} {}
    /// Reads pencil marks, or throws text_error.
    explicit marks(std::string_view text) : marks() {
        detail::read(sudoku_parse_marks, text.data(), text.size(), data());
    }

    /// Whether `digit` is possible in `cell`.
    bool has(size_type cell, unsigned digit) const {
        return digit >= 1 && digit <= 9 && (at(cell) & (1u << (digit - 1))) != 0;
    }
};

/// What a player has written on a puzzle.
struct position {
    /// Their digits. They may repeat the givens.
    grid entries = {};
    /// Their pencil marks, if they keep any.
    std::optional<marks> pencil = {};
};

/// How a board is written.
enum class style : sudoku_style {
    line = SUDOKU_STYLE_LINE,
    grid = SUDOKU_STYLE_GRID,
    wide = SUDOKU_STYLE_WIDE,
    svg = SUDOKU_STYLE_SVG,
};

namespace detail {

/// Calls `function` with `arguments`, a style, a buffer, its size and a length.
template <class Function, class... Arguments>
std::string write(style how, Function function, Arguments... arguments) {
    std::string text(511, '\0');
    sudoku_status status;
    do {
        std::size_t length = 0;
        status = function(arguments..., sudoku_style(how), text.data(), text.size() + 1, &length);
        text.resize(length);
    } while (status == SUDOKU_BUFFER_TOO_SMALL);
    ensure(status);
    return text;
}

inline const std::uint16_t *pencil_of(const position &player) {
    return player.pencil ? player.pencil->data() : nullptr;
}

inline const char *or_null(const std::string &text) { return text.empty() ? nullptr : text.c_str(); }

inline grid grid_at(const std::uint8_t *cells) {
    grid copy;
    for (auto &cell : copy) cell = *cells++;
    return copy;
}

inline marks marks_at(const std::uint16_t *masks) {
    marks copy;
    for (auto &mask : copy) mask = *masks++;
    return copy;
}

} // namespace detail

inline std::string to_string(const grid &cells, style how = style::line) {
    return detail::write(how, sudoku_format, cells.data());
}

inline std::string to_string(const marks &pencil, style how = style::line) {
    return detail::write(how, sudoku_format_game, nullptr, nullptr, pencil.data(), nullptr);
}

/// A game in play. Only SVG sets givens apart from entries, and shows the title.
inline std::string to_string(const grid &givens, const position &player, style how,
                             const std::string &title = {}) {
    return detail::write(how, sudoku_format_game, givens.data(), player.entries.data(),
                         detail::pencil_of(player), detail::or_null(title));
}

/// Writes the line style.
inline std::ostream &operator<<(std::ostream &out, const grid &cells) { return out << to_string(cells); }
inline std::ostream &operator<<(std::ostream &out, const marks &pencil) { return out << to_string(pencil); }

} // namespace sudoku

template <> struct std::hash<sudoku::grid> {
    std::size_t operator()(const sudoku::grid &cells) const noexcept {
        return hash<string_view>{}({reinterpret_cast<const char *>(cells.data()), cells.size()});
    }
};

#endif
