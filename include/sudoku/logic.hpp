// Ratings, hints and steps. Part of sudoku.hpp.
#ifndef SUDOKU_LOGIC_HPP
#define SUDOKU_LOGIC_HPP

#include <memory>

#include "shape.hpp"

namespace sudoku {

/// A rating in tenths of the Sudoku Explainer scale, with its level and techniques.
using rating = sudoku_rating;

/// Rates a puzzle, which must have exactly one solution. The very hardest take seconds.
inline rating rate(const grid &puzzle, const options &how = {}) {
    rating found{};
    detail::ensure(detail::call(how)(sudoku_rate, puzzle.data(), &found), puzzle.data());
    return found;
}

/// The same for a board of up to 16x16.
inline rating rate(const shape &rules, const board &puzzle, const options &how = {}) {
    rating found{};
    const auto status = detail::call(how)(sudoku_shape_rate, rules.get(), rules.whole(puzzle), &found);
    detail::ensure(status, puzzle.data(), rules.get());
    return found;
}

inline batch_of<rating> rate_batch(span<const grid> grids, const options &how = {}) {
    return detail::with_values<rating>(how, sudoku_rate_batch, grids);
}

/// One deduction; sudoku_step describes its parts. What it gives lasts as long as any copy of it.
class step {
public:
    explicit step(std::shared_ptr<const sudoku_step> found) : step_(std::move(found)) {}

    sudoku_technique technique() const { return step_->technique; }
    std::string_view name() const { return sudoku_technique_name(step_->technique); }
    /// In tenths: 72 is 7.2.
    unsigned difficulty() const { return step_->rating; }
    std::string_view nudge() const { return step_->nudge; }
    std::string_view explanation() const { return step_->explanation; }
    /// Of a classic board. On any shape, board_before and pencil_before have the same.
    grid grid_before() const { return detail::grid_at(step_->grid); }
    marks marks_before() const { return detail::marks_at(step_->marks); }
    span<const std::uint8_t> board_before() const { return {step_->shape_cells, cell_count()}; }
    span<const std::uint16_t> pencil_before() const { return {step_->shape_marks, cell_count()}; }
    span<const sudoku_candidate> placements() const { return {step_->placements, step_->placement_count}; }
    span<const sudoku_candidate> eliminations() const { return {step_->eliminations, step_->elimination_count}; }
    span<const sudoku_candidate> candidates() const { return {step_->candidates, step_->candidate_count}; }
    span<const std::uint8_t> cells() const { return {step_->cells, step_->cell_count}; }
    span<const sudoku_house> houses() const { return {step_->houses, step_->house_count}; }
    span<const sudoku_link> links() const { return {step_->links, step_->link_count}; }
    const sudoku_step *get() const { return step_.get(); }

private:
    std::size_t cell_count() const {
        const std::size_t size = sudoku_shape_size(step_->shape);
        return size * size;
    }

    std::shared_ptr<const sudoku_step> step_;
};

/// The board before the step with its pattern marked, and the explanation.
inline std::string to_string(const step &shown, style how = style::svg) {
    return detail::write(how, sudoku_format_step, shown.get());
}

/// How far a player has come on a board of any shape. Each part is empty, or has every cell.
struct shape_position {
    board entries = {};
    std::vector<std::uint16_t> pencil = {};
};

/// Either the player's mistakes or their next steps. Both are empty once the board is solved.
struct advice {
    std::vector<sudoku_mistake> mistakes;
    std::vector<step> steps;
};

namespace detail {

template <class Function, class... Arguments>
advice advise(const options &how, Function function, const sudoku_shape *rules, const std::uint8_t *puzzle,
              Arguments... arguments) {
    std::shared_ptr<sudoku_steps> owner;
    // Owned at once, since the progress callback may have thrown.
    const auto owning = [&](const sudoku_options *given) {
        sudoku_steps *found = nullptr;
        const sudoku_status status = function(rules, puzzle, arguments..., &found, given);
        owner.reset(found, sudoku_steps_free);
        return status;
    };
    ensure(call(how)(owning), puzzle, rules);
    advice result;
    while (const auto *mistake = sudoku_steps_mistake(owner.get(), result.mistakes.size())) {
        result.mistakes.push_back(*mistake);
    }
    while (const auto *next = sudoku_steps_get(owner.get(), result.steps.size())) {
        result.steps.emplace_back(std::shared_ptr<const sudoku_step>(owner, next));
    }
    return result;
}

} // namespace detail

/// The simplest way on: one step for a player with pencil marks, else the steps up to a placement.
/// `strategy` is a name as for sudoku_shape_hint, or empty for the default.
inline advice hint(const grid &puzzle, const position &player = {}, const options &how = {},
                   const std::string &strategy = {}) {
    return detail::advise(how, sudoku_shape_hint, nullptr, puzzle.data(), player.entries.data(),
                          detail::pencil_of(player), detail::or_null(strategy));
}

inline advice hint(const shape &rules, const board &puzzle, const shape_position &player = {},
                   const options &how = {}, const std::string &strategy = {}) {
    return detail::advise(how, sudoku_shape_hint, rules.get(), rules.whole(puzzle),
                          player.entries.empty() ? nullptr : rules.whole(player.entries),
                          player.pencil.empty() ? nullptr : rules.whole(player.pencil), detail::or_null(strategy));
}

/// Every step from the givens to the solution, which must be the only one.
inline std::vector<step> steps(const grid &puzzle, const options &how = {}, const std::string &strategy = {}) {
    return detail::advise(how, sudoku_shape_explain, nullptr, puzzle.data(), detail::or_null(strategy)).steps;
}

inline std::vector<step> steps(const shape &rules, const board &puzzle, const options &how = {},
                               const std::string &strategy = {}) {
    return detail::advise(how, sudoku_shape_explain, rules.get(), rules.whole(puzzle), detail::or_null(strategy))
        .steps;
}

/// What disagrees with the solution in a player's position, in reading order.
inline std::vector<sudoku_mistake> mistakes(const grid &puzzle, const position &player) {
    std::vector<sudoku_mistake> found(81);
    std::size_t length = 0;
    const auto status = sudoku_mistakes(puzzle.data(), player.entries.data(),
                                        detail::pencil_of(player), found.data(), &length);
    detail::ensure(status, puzzle.data());
    found.resize(length);
    return found;
}

} // namespace sudoku

#endif
