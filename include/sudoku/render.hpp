// Pictures in a theme and a language, and hints by stages. Part of sudoku.hpp.
#ifndef SUDOKU_RENDER_HPP
#define SUDOKU_RENDER_HPP

#include <memory>

#include "logic.hpp"

namespace sudoku {

/// The colours of SVG pictures. It never changes, and is cheap to copy.
class theme {
public:
    /// The light theme.
    theme() = default;

    /// "light", "dark", or JSON as for sudoku_theme_new.
    explicit theme(const std::string &text) {
        sudoku_theme *made = nullptr;
        char cause[256] = "";
        const sudoku_status status = sudoku_theme_new(text.c_str(), &made, cause, sizeof cause);
        if (status == SUDOKU_BAD_ARGUMENT) throw error(status, cause);
        detail::ensure(status);
        theme_.reset(made, sudoku_theme_free);
    }

    const sudoku_theme *get() const { return theme_.get(); }

private:
    std::shared_ptr<sudoku_theme> theme_;
};

/// How a board or a step looks; sudoku_render_options describes the fields.
struct render_options {
    sudoku::style style = sudoku::style::svg;
    sudoku::theme theme = {};
    sudoku::language language = {};
    std::string symbols = {}, title = {};
};

/// How much of a step is given away.
enum class reveal : sudoku_reveal {
    where = SUDOKU_REVEAL_WHERE,
    technique = SUDOKU_REVEAL_TECHNIQUE,
    answer = SUDOKU_REVEAL_ANSWER,
};

namespace detail {

/// Calls `function` with `arguments` and the options, and then as `write` does.
template <class Function, class... Arguments>
std::string render(const render_options &how, Function function, Arguments... arguments) {
    const sudoku_render_options options = {sizeof options, how.theme.get(), how.language.get(),
                                           or_null(how.symbols), or_null(how.title)};
    return write(how.style, function, arguments..., &options);
}

} // namespace detail

/// A puzzle, with the player's entries and pencil marks.
inline std::string render(const grid &givens, const render_options &how = {}, const position &player = {}) {
    return detail::render(how, sudoku_render_board, nullptr, givens.data(), player.entries.data(),
                          detail::pencil_of(player));
}

inline std::string render(const shape &rules, const board &givens, const render_options &how = {},
                          const shape_position &player = {}) {
    return detail::render(how, sudoku_render_board, rules.get(), rules.checked_data(givens),
                          detail::cells_or_null(player.entries, rules.cell_count()),
                          detail::cells_or_null(player.pencil, rules.cell_count()));
}

/// A step, up to a stage. With the `givens` of its puzzle, the other digits are drawn as entries.
inline std::string render(const step &shown, reveal stage = reveal::answer, const render_options &how = {},
                          const board &givens = {}) {
    return detail::render(how, sudoku_render_step, shown.get(),
                          detail::cells_or_null(givens, shown.board_before().size()), sudoku_reveal(stage));
}

} // namespace sudoku

#endif
