// Other sizes, jigsaw regions and constraints. Part of sudoku.hpp.
#ifndef SUDOKU_SHAPE_HPP
#define SUDOKU_SHAPE_HPP

#include <memory>

#include "make.hpp"

namespace sudoku {

/// The size * size cells of a shape, row by row: 0 is empty, 1 to size a symbol.
using board = std::vector<std::uint8_t>;

/// A new puzzle, and its one solution.
struct generated {
    board puzzle, solution;
};

namespace detail {

/// The data of `cells`, once their number is checked, which the C functions cannot do.
template <class Cells> auto checked_data(Cells &cells, std::size_t cell_count) -> decltype(cells.data()) {
    if (cells.size() == cell_count) return cells.data();
    throw error(SUDOKU_BAD_ARGUMENT, "the board has " + std::to_string(cells.size()) + " cells, and its shape " +
                                         std::to_string(cell_count));
}

} // namespace detail

/// The rules of a square board of up to 25 symbols. It never changes, and is cheap to copy.
class shape {
public:
    /// Boxes of 3 and 2 give the usual 6x6. `rules` is 0 or SUDOKU_SHAPE_DIAGONALS.
    shape(std::uint32_t width, std::uint32_t height, sudoku_shape_rules rules = 0)
        : shape_(open(sudoku_shape_new, width, height, rules)) {}

    /// Jigsaw regions, from one label for each cell.
    explicit shape(const std::vector<std::uint8_t> &labels, sudoku_shape_rules rules = 0)
        : shape_(open(sudoku_shape_new_jigsaw, labels.data(), labels.size(), rules)) {}

    /// Jigsaw regions, from a map as a line or a grid of any labels. A cell with `?` is in none.
    static shape jigsaw(std::string_view map, sudoku_shape_rules rules = 0) {
        std::vector<std::uint8_t> labels(SUDOKU_SHAPE_MAX_CELLS);
        std::uint32_t size = 0;
        detail::read(sudoku_parse_regions, map.data(), map.size(), labels.data(), &size);
        labels.resize(std::size_t{size} * size);
        return from_regions(labels, rules);
    }

    /// Jigsaw regions, where a cell with SUDOKU_NO_REGION is in none.
    static shape from_regions(const std::vector<std::uint8_t> &regions, sudoku_shape_rules rules = 0) {
        return shape(open(sudoku_shape_from_regions, regions.data(), regions.size(), rules));
    }

    /// Rows and columns alone.
    static shape boxless(std::uint8_t size, sudoku_shape_rules rules = 0) {
        return from_regions(board(std::size_t{size} * size, SUDOKU_NO_REGION), rules);
    }

    /// A copy of a shape that the library owns, such as a reader's or a step's.
    static shape copy_of(const sudoku_shape *other) {
        return shape(open(sudoku_shape_with_constraints, other, nullptr, std::size_t{0}));
    }

    /// The same shape with these constraints too, such as "anti-knight" or "cage r1c1 r1c2 sum=10".
    [[nodiscard]] shape with(std::initializer_list<std::string> constraints) const {
        return with(std::vector<std::string>(constraints));
    }
    [[nodiscard]] shape with(const std::vector<std::string> &constraints) const {
        std::vector<const char *> texts;
        for (const std::string &constraint : constraints) texts.push_back(constraint.c_str());
        return shape(open(sudoku_shape_with_constraints, get(), texts.data(), texts.size()));
    }

    /// The number of symbols, which is also the length of a side.
    std::uint32_t size() const { return sudoku_shape_size(get()); }
    std::size_t cell_count() const { return std::size_t{size()} * size(); }
    /// 0 if the regions are not boxes.
    std::uint32_t box_width() const { return sudoku_shape_box_width(get()); }
    std::uint32_t box_height() const { return sudoku_shape_box_height(get()); }
    bool has_diagonals() const { return sudoku_shape_has_diagonals(get()); }
    /// How many constraints it has, of which the diagonals are one.
    std::size_t constraint_count() const { return sudoku_shape_constraint_count(get()); }
    /// The JSON object of one of them.
    std::string constraint(std::size_t index) const {
        std::size_t length = 0;
        const sudoku_status status = sudoku_shape_format_constraint(get(), index, nullptr, 0, &length);
        if (status != SUDOKU_BUFFER_TOO_SMALL) detail::ensure(status);
        std::string json(length, '\0');
        detail::ensure(sudoku_shape_format_constraint(get(), index, json.data(), length + 1, nullptr));
        return json;
    }
    /// The box or region of each cell, or SUDOKU_NO_REGION.
    span<const std::uint8_t> regions() const { return {sudoku_shape_regions(get()), cell_count()}; }
    const sudoku_shape *get() const { return shape_.get(); }

    /// Reads one board, written in 1 to 9 then A to P, in numbers, or in your `symbols`.
    board parse(std::string_view text, const std::string &symbols = {}) const {
        board cells(cell_count());
        detail::read(sudoku_shape_parse, get(), text.data(), text.size(), detail::or_null(symbols),
                     cells.data());
        return cells;
    }

    std::string to_string(const board &cells, style how = style::line, const std::string &symbols = {}) const {
        return detail::write(how, sudoku_shape_format, get(), checked_data(cells), detail::or_null(symbols));
    }

    /// The first two givens that clash, if any do.
    std::optional<sudoku_conflict> find_conflict(const board &puzzle) const {
        sudoku_conflict clash{};
        const sudoku_status status = sudoku_shape_check(get(), checked_data(puzzle), &clash);
        if (status == SUDOKU_CONFLICT) return clash;
        ensure(status, puzzle);
        return std::nullopt;
    }

    /// Every broken rule. In a game, `cells` holds the givens and the player's entries.
    std::vector<conflict> conflicts(const board &cells) const {
        std::vector<conflict> found;
        ensure(detail::find_conflicts(get(), checked_data(cells), found), cells);
        return found;
    }

    /// A solution; of several, the same one on every run. A large board can take very long.
    [[nodiscard]] board solve(board puzzle, const options &how = {}) const {
        checked_data(puzzle);
        ensure(detail::call(how)(sudoku_shape_solve, get(), puzzle.data()), puzzle);
        return puzzle;
    }

    /// The number of solutions, or `limit` if that is smaller.
    std::uint64_t count(const board &puzzle, std::uint64_t limit = 2, const options &how = {}) const {
        std::uint64_t found = 0;
        ensure(detail::call(how)(sudoku_shape_count, get(), checked_data(puzzle), limit, &found), puzzle);
        return found;
    }

    /// Calls `visit` with each solution once. If it returns a value, false stops the search.
    template <class Visit> void each_solution(const board &puzzle, Visit visit, const options &how = {}) const {
        const auto show = [&](const std::uint8_t *cells) { return visit(board(cells, cells + cell_count())); };
        ensure(detail::call(how).visiting(show, sudoku_shape_enumerate, get(), checked_data(puzzle)), puzzle);
    }

    /// For each cell, the digits that it holds in at least one solution: bit d - 1 for digit d.
    std::vector<std::uint16_t> true_candidates(const board &puzzle, const options &how = {}) const {
        std::vector<std::uint16_t> found(cell_count());
        ensure(detail::call(how)(sudoku_shape_true_candidates, get(), checked_data(puzzle), found.data()), puzzle);
        return found;
    }

    /// A puzzle with few givens, which may be very hard. To choose a level, use generate_board.
    generated generate(seed from, const options &how = {}) const {
        generated made{board(cell_count()), board(cell_count())};
        detail::ensure(detail::call(how)(sudoku_shape_generate, get(), made.puzzle.data(),
                                         made.solution.data(), from.value, from.index));
        return made;
    }

    /// The data of `cells`. Throws unless there is one for each cell of this shape.
    template <class Cell> const Cell *checked_data(const std::vector<Cell> &cells) const {
        return detail::checked_data(cells, cell_count());
    }

private:
    explicit shape(std::shared_ptr<sudoku_shape> made) : shape_(std::move(made)) {}

    template <class Function, class... Arguments>
    static std::shared_ptr<sudoku_shape> open(Function function, Arguments... arguments) {
        sudoku_shape *made = nullptr;
        sudoku_shape_error fault{};
        const sudoku_status status = function(arguments..., &made, &fault);
        if (status == SUDOKU_BAD_ARGUMENT) throw error(status, fault.cause);
        detail::ensure(status);
        return {made, sudoku_shape_free};
    }

    void ensure(sudoku_status status, const board &cells) const { detail::ensure(status, cells.data(), get()); }

    std::shared_ptr<sudoku_shape> shape_;
};

/// A board with its rules, as a batch of any shapes takes it.
struct shaped_board {
    shape rules;
    board cells;
};

namespace detail {

/// Calls `function` with the boards, their count, `arguments`, the statuses, the results and the options.
template <class T, class Function, class... Arguments>
batch_of<T> on_boards(const options &how, Function function, span<const shaped_board> boards,
                      Arguments... arguments) {
    std::vector<sudoku_board> plain;
    // Only a batch that solves writes to the cells, and its boards are not const.
    for (const shaped_board &one : boards) {
        plain.push_back({one.rules.get(), const_cast<std::uint8_t *>(one.rules.checked_data(one.cells))});
    }
    batch_of<T> result{{SUDOKU_OK, std::vector<sudoku_status>(plain.size())}, std::vector<T>(plain.size())};
    finish(result, call(how)(function, plain.data(), plain.size(), arguments..., result.statuses.data(),
                             result.values.data()));
    return result;
}

} // namespace detail

/// Solves each board in place, and gives 1 for each that had exactly one solution.
inline batch_of<std::uint8_t> solve_boards(span<shaped_board> boards, const options &how = {}) {
    return detail::on_boards<std::uint8_t>(how, sudoku_shape_solve_batch, boards);
}

inline batch_of<std::uint64_t> count_boards(span<const shaped_board> boards, std::uint64_t limit = 2,
                                            const options &how = {}) {
    return detail::on_boards<std::uint64_t>(how, sudoku_shape_count_batch, boards, limit);
}

} // namespace sudoku

#endif
