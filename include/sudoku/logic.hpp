// Ratings, hints and steps. Part of sudoku.hpp.
#ifndef SUDOKU_LOGIC_HPP
#define SUDOKU_LOGIC_HPP

#include <memory>

#include "request.hpp"

namespace sudoku {

/// A rating in tenths of the Sudoku Explainer scale, with its level and techniques.
using rating = sudoku_rating;

/// Rates a puzzle, which must have exactly one solution. Most take under a millisecond.
inline rating rate(const grid &puzzle, const options &how = {}) {
    rating found{};
    detail::ensure(detail::call(how)(sudoku_rate, puzzle.data(), &found), puzzle.data());
    return found;
}

/// The same for the puzzle of a request.
inline rating rate(const request &asked, const options &how = {}) {
    const sudoku_request given = detail::to_c(asked);
    rating found{};
    detail::ensure(detail::call(how)(sudoku_request_rate, &given, &found), given);
    return found;
}

/// The same for a board of up to 16x16.
inline rating rate(const shape &rules, const board &puzzle, const options &how = {}) {
    return rate(request(rules, puzzle), how);
}

inline batch_of<rating> rate_batch(span<const grid> grids, const options &how = {}) {
    return detail::with_values<rating>(how, sudoku_rate_batch, grids);
}

/// How much work the coach's steps are, by which to sort the puzzles of one level and one shape.
inline std::uint32_t effort(const request &asked, const options &how = {}) {
    const sudoku_request given = detail::to_c(asked);
    std::uint32_t found = 0;
    detail::ensure(detail::call(how)(sudoku_request_effort, &given, &found), given);
    return found;
}

inline std::uint32_t effort(const grid &puzzle, const options &how = {}) { return effort(request(puzzle), how); }

inline std::uint32_t effort(const shape &rules, const board &puzzle, const options &how = {}) {
    return effort(request(rules, puzzle), how);
}

inline batch_of<std::uint32_t> effort_batch(span<const grid> grids, const options &how = {}) {
    return detail::with_values<std::uint32_t>(how, sudoku_effort_batch, grids);
}

/// One deduction; sudoku_step describes its parts. What it gives lasts as long as any copy of it.
class step {
public:
    explicit step(std::shared_ptr<const sudoku_step> found) : step_(std::move(found)) {}

    sudoku_technique technique() const { return step_->technique; }
    std::string_view name() const { return step_->name; }
    /// Empty if the technique has only one form.
    std::string_view subtype() const { return step_->subtype ? step_->subtype : ""; }
    /// In tenths: 72 is 7.2.
    unsigned difficulty() const { return step_->rating; }
    std::string_view nudge() const { return step_->nudge; }
    std::string_view explanation() const { return step_->explanation; }
    /// Empty unless the step is a chain.
    std::string_view eureka() const { return step_->eureka ? step_->eureka : ""; }
    /// Null unless the request asked for `messages`.
    const sudoku_value *nudge_message() const { return step_->nudge_message; }
    const sudoku_value *explanation_message() const { return step_->explanation_message; }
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
    span<const sudoku_reason> reasons() const { return {step_->reasons, step_->link_count}; }
    span<const sudoku_link_groups> groups() const { return {step_->groups, step_->link_count}; }
    span<const sudoku_part> parts() const { return {step_->parts, step_->part_count}; }
    const sudoku_part &focus() const { return step_->focus; }
    const sudoku_step *get() const { return step_.get(); }

    /// Plays it in a player's position.
    void apply(position &player, sudoku_notes notes = SUDOKU_NOTES_FULL) const {
        auto *const pencil = player.pencil ? player.pencil->data() : nullptr;
        detail::ensure(sudoku_step_apply(get(), detail::checked_data(player.entries, cell_count()), pencil, notes));
    }
    void apply(shape_position &player, sudoku_notes notes = SUDOKU_NOTES_FULL) const {
        if (player.entries.empty()) player.entries.resize(cell_count());
        detail::ensure(sudoku_step_apply(get(), detail::checked_data(player.entries, cell_count()),
                                         detail::cells_or_null(player.pencil, cell_count()), notes));
    }
    void apply(request &game) const { apply(game.player, game.notes); }

private:
    std::size_t cell_count() const {
        const std::size_t size = sudoku_shape_size(step_->shape);
        return size * size;
    }

    std::shared_ptr<const sudoku_step> step_;
};

/// The board before the step with its pattern marked, and the explanation.
inline std::string to_string(const step &shown, style how = style::svg) {
    return detail::write(how, sudoku_render_step, shown.get(), nullptr, SUDOKU_REVEAL_ANSWER, nullptr);
}

/// Either the player's mistakes or their next steps. Both are empty once the board is solved.
struct advice {
    std::vector<sudoku_mistake> mistakes;
    std::vector<step> steps;
};

/// The advice for a request, which may also be empty because no step answers that.
struct answer : advice {
    bool solved = false;
    /// Each of the mistakes as a sentence.
    std::vector<std::string> mistake_texts;
};

namespace detail {

template <class Function> answer ask(Function function, const request &asked, const options &how) {
    const sudoku_request given = to_c(asked);
    std::shared_ptr<sudoku_steps> owner;
    const auto find = [&](auto... rest) { return function(&given, rest...); };
    ensure(call(how)(owning(owner, sudoku_steps_free, find)), given);
    answer result;
    result.solved = sudoku_steps_solved(owner.get());
    while (const auto *mistake = sudoku_steps_mistake(owner.get(), result.mistakes.size())) {
        result.mistake_texts.push_back(sudoku_steps_mistake_text(owner.get(), result.mistakes.size()));
        result.mistakes.push_back(*mistake);
    }
    while (const auto *next = sudoku_steps_get(owner.get(), result.steps.size())) {
        result.steps.emplace_back(std::shared_ptr<const sudoku_step>(owner, next));
    }
    return result;
}

} // namespace detail

/// The simplest way on. The last step places a digit or removes a pencil mark, and any before it are
/// those that it rests on.
inline answer hint(const request &asked, const options &how = {}) {
    return detail::ask(sudoku_request_hint, asked, how);
}

inline advice hint(const grid &puzzle, const position &player = {}, const options &how = {}) {
    return hint(request(puzzle, player), how);
}

inline advice hint(const shape &rules, const board &puzzle, const shape_position &player = {},
                   const options &how = {}) {
    return hint(request(rules, puzzle, player), how);
}

/// Every step from the givens to the solution, which must be the only one.
inline std::vector<step> steps(const request &asked, const options &how = {}) {
    return detail::ask(sudoku_request_explain, asked, how).steps;
}

inline std::vector<step> steps(const grid &puzzle, const options &how = {}) { return steps(request(puzzle), how); }

inline std::vector<step> steps(const shape &rules, const board &puzzle, const options &how = {}) {
    return steps(request(rules, puzzle), how);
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
