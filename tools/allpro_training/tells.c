/* What the seat to act knows of the other hands: View.unseen, tells.py and penalty_risk. */

#include <math.h>

/* In the order of TELLS in tells.py. */
enum {
  DEPTHS = 9,
  RUN_FITS = 0, RUN_TOO_LONG, KICK_IN_RANGE, KICK_OUT_OF_RANGE, FLAG_AFTER_A_SCORE, FLAG_UNTESTED,
  PASS_TOO_LONG, PASS_FITS, ALIKE_KNOWN = PASS_FITS + 4, MATE_LEFT, TWIN_LEFT = MATE_LEFT + DEPTHS,
  TELLS = TWIN_LEFT + DEPTHS
};

typedef struct {
  int unseen[MOST_CARDS], total;
  uint32_t tells[MOST_CARDS]; /* A bit for each. */
  double drawn[MOST_CARDS], held[MOST_CARDS], flag_risk;
} Guess;

static int band_of(int yards, int least, int width) {
  int band = (yards - least) / width;
  return band < 0 ? 0 : band > 3 ? 3 : band;
}
static int run_band(int yards) { return band_of(yards, 3, 5); }
static int pass_band(int yards) { return band_of(yards, 6, 10); }

static const Heap *known_of(const Game *g, int seat) {
  return RULE(g, PICK_IT_UP) && seat == partner_of(g->seat) ? &g->confided[seat] : &g->shown[seat];
}

static void count_unseen(const Game *g, Guess *guess) {
  EACH_CARD(g) guess->unseen[card] = 0;
  for (int place = 0; place < g->deck_left; place++) guess->unseen[g->deck[place]]++;
  guess->total = g->deck_left;
  for (int seat = 0; seat < g->setup.players; seat++) {
    if (seat == g->seat) continue;
    const Heap *known = known_of(g, seat);
    EACH_CARD(g) guess->unseen[card] += g->hands[seat].of[card] - known->of[card];
    guess->total += g->hands[seat].size - known->size;
  }
}

static void read_tells(const Game *g, Guess *guess) {
  int side = g->seat % 2, needed = needed_by(g, !side), two = g->setup.players == 2;
  int depths[MOST_CARDS];
  EACH_CARD(g) depths[card] = NONE;
  for (int depth = DEPTHS - 1; two && depth >= 0; depth--)
    if (depth < g->pile_size) depths[g->pile[g->pile_size - 1 - depth]] = depth;
  EACH_CARD(g) {
    int kind = g->setup.kind[card], yards = g->setup.yards[card], mate = g->setup.mate[card];
    uint32_t *tells = &guess->tells[card];
    if (kind == RUN) *tells = 1 << (yards <= needed ? RUN_FITS : RUN_TOO_LONG);
    else if (kind == FIELD_GOAL)
      *tells = 1 << (needed <= KICKABLE ? KICK_IN_RANGE : KICK_OUT_OF_RANGE);
    else if (kind == PENALTY)
      *tells = 1 << (g->quarter_points[side] ? FLAG_AFTER_A_SCORE : FLAG_UNTESTED);
    else if (yards > needed) *tells = 1 << PASS_TOO_LONG;
    else {
      const Heap *known = &g->shown[!side];
      *tells = 1 << (PASS_FITS + pass_band(yards));
      if (depths[mate] != NONE) *tells |= 1 << (MATE_LEFT + depths[mate]);
      if (depths[card] != NONE) *tells |= 1 << (TWIN_LEFT + depths[card]);
      if (two && (known->of[card] || known->of[mate])) *tells |= 1 << ALIKE_KNOWN;
    }
  }
}

#define EACH_TELL(tells) \
  for (uint32_t rest = (tells), tell; rest && (tell = __builtin_ctz(rest), 1); rest &= rest - 1)

static int is_open_question(const Game *g, const Guess *guess) {
  return 0 < g->deck_left && g->deck_left < guess->total;
}

static void place_cards(const Game *g, const double *tell_odds, Guess *guess) {
  const int *unseen = guess->unseen;
  double total = guess->total, in_deck = g->deck_left, hidden = total - in_deck;
  if (!is_open_question(g, guess)) {
    EACH_CARD(g) guess->drawn[card] = guess->held[card] = unseen[card] / (total ? total : 1);
    return;
  }
  double odds[MOST_CARDS], left[MOST_CARDS], sum = 0, stay = 0;
  EACH_CARD(g) {
    odds[card] = 1;
    EACH_TELL(guess->tells[card]) odds[card] *= tell_odds[tell];
    sum += unseen[card] * odds[card];
  }
  double scale = hidden / in_deck * total / sum;
  for (int round = 0; round < 2; round++) {
    stay = 0;
    EACH_CARD(g) stay += left[card] = unseen[card] / (1 + scale * odds[card]);
    scale *= hidden / (total - stay) * stay / in_deck;
  }
  EACH_CARD(g) {
    guess->drawn[card] = left[card] / stay;
    guess->held[card] = (unseen[card] - left[card]) / (total - stay);
  }
}

static double flag_risk(const Game *g, const Guess *guess) {
  int penalty = g->setup.penalty, hidden = 0;
  for (int seat = !(g->seat % 2); seat < g->setup.players; seat += 2) {
    if (holds(&g->shown[seat], penalty)) return 1;
    hidden += g->hands[seat].size - g->shown[seat].size;
  }
  if (penalty == NONE || !guess->unseen[penalty]) return 0;
  if (guess->unseen[penalty] * hidden >= guess->total) return 1;
  return fmin(1, hidden * guess->held[penalty]);
}

static void make_guess(const Game *g, const double *tell_odds, Guess *guess) {
  count_unseen(g, guess);
  read_tells(g, guess);
  place_cards(g, tell_odds, guess);
  guess->flag_risk = flag_risk(g, guess);
}

/* For each tell, add up the hidden cards that show it: those in hands, and those guessed to be. */
static void check_guess(const Game *g, const Guess *guess, double found[][2]) {
  if (!is_open_question(g, guess)) return;
  int held[MOST_CARDS];
  EACH_CARD(g) held[card] = guess->unseen[card];
  for (int place = 0; place < g->deck_left; place++) held[g->deck[place]]--;
  EACH_CARD(g) EACH_TELL(guess->tells[card]) {
    found[tell][0] += held[card];
    found[tell][1] += guess->held[card] * (guess->total - g->deck_left);
  }
}
