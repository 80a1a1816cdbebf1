/* Many games at once, for tables.py. `going` holds the numbers of the games that are meant. */

#include "rules.c"
#include "tells.c"
#include "features.c"

const int game_bytes = sizeof(Game), columns = COLUMNS, most_actions = MOST_ACTIONS;

static void skip_forced_moves(Game *g) {
  while (g->choices == 1) apply(g, g->legal[0]);
}

void begin(Game *games, int number, const Setup *setup, uint64_t seed) {
  Game *g = &games[number];
  *g = (Game){.setup = *setup, .chance = seed};
  deal(g, below(&g->chance, setup->players));
  skip_forced_moves(g);
}

/* Write a row for each legal action, and each game's seat to act, half and number of actions. */
void describe(const Game *games, int count, const int *going, const double *tell_odds,
              double found[][2], float *rows, int asked[][3]) {
  for (int i = 0; i < count; i++) {
    const Game *g = &games[going[i]];
    Guess guess;
    make_guess(g, tell_odds, &guess);
    check_guess(g, &guess, found);
    for (int place = 0; place < g->choices; place++)
      rows = put_action(rows, g, g->legal[place], &guess);
    asked[i][0] = g->seat, asked[i][1] = (g->quarter - 1) / 2, asked[i][2] = g->choices;
  }
}

/* Take an action in each game. One that ends gets its scores, and side 0's lead after each half. */
void advance(Game *games, int count, const int *going, const int *places, int *is_over,
             int scores[][2], int half_leads[][4]) {
  for (int i = 0; i < count; i++) {
    Game *g = &games[going[i]];
    apply(g, g->legal[places[i]]);
    skip_forced_moves(g);
    if ((is_over[i] = g->phase == OVER)) {
      memcpy(scores[going[i]], g->scores, sizeof g->scores);
      memcpy(half_leads[going[i]], g->half_leads, sizeof g->half_leads);
    }
  }
}
