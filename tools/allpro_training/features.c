/* An action's row, as hands.py, prospects.py and features.py make it. */

enum { COLUMNS = 187 };

typedef struct {
  int ready, touchdown, too_long, long_yards, long_pairs, has_odd_run, field_goal, penalty;
  uint32_t wanted, finishers; /* A bit for each card. */
  float bands[4][4];          /* Of runs, passes, wanted cards and spares. */
} Reading;

typedef struct {
  Step step;
  Heap hand;
  int needed, their_needed, lead, draws, offered, gained, points;
} Prospect;

#define EACH_BIT(bits) \
  for (uint32_t rest = (bits), card; rest && (card = __builtin_ctz(rest), 1); rest &= rest - 1)

static Reading read_hand(const Game *g, const Heap *hand, int needed) {
  const Setup *s = &g->setup;
  Reading r = {0};
  unsigned __int128 totals = 1, reach = ((unsigned __int128)2 << needed) - 1;
  EACH_CARD(g) {
    int copies = hand->of[card], kind = s->kind[card], yards = s->yards[card], plays = 0;
    if (!copies) continue;
    int mates = s->mate[card] == NONE ? 0 : hand->of[s->mate[card]];
    if (yards > needed) {
      r.too_long += copies, r.long_yards += copies * yards, r.long_pairs += mates ? copies : 0;
    } else if (kind == RUN) {
      r.bands[0][run_band(yards)] += plays = copies;
      r.has_odd_run |= yards % 10 && (needed - yards) % 10 == 0;
    } else if (yards) {
      int band = pass_band(yards);
      if (kind == PASS) r.bands[1][band] += plays = copies < mates ? copies : mates;
      if (copies > mates) {
        r.wanted |= 1u << s->mate[card];
        r.bands[2][band]++, r.bands[3][band] += copies - mates - 1;
      }
    }
    r.field_goal |= kind == FIELD_GOAL, r.penalty |= kind == PENALTY;
    while (plays--) totals |= totals << yards & reach;
  }
  r.ready = totals >> 64 ? 127 - __builtin_clzll(totals >> 64) : 63 - __builtin_clzll(totals);
  r.touchdown = r.ready == needed;
  if (!r.touchdown) EACH_CARD(g)
    if ((s->kind[card] == RUN || r.wanted >> card & 1) && s->yards[card] <= needed)
      r.finishers |= (uint32_t)(totals >> (needed - s->yards[card]) & 1) << card;
  return r;
}

static Prospect prospect_of(const Game *g, Action action) {
  int side = g->seat % 2, card = action.card;
  Prospect p = {action.step, g->hands[g->seat], needed_by(g, side), needed_by(g, !side),
                g->scores[side] - g->scores[!side], 0, NONE, 0, 0};
  switch (action.step) {
  case DREW: p.draws = 1; break;
  case TOOK: case CALLED: add(&p.hand, card, 1); break;
  case GAVE: p.draws = p.hand.size == 4; /* fall through */
  case DISCARDED: add(&p.hand, card, -1); /* fall through */
  case DID_NOT_CALL: p.offered = card; break;
  case PLAYED:
    add_play(g, &p.hand, card, -1);
    p.draws = g->setup.kind[card] == PASS ? 2 : 1;
    p.gained = g->setup.yards[card];
    p.lead += p.points = points_for(p.gained, p.needed);
    p.needed = p.points ? GOAL_LINE : p.needed - p.gained;
    break;
  case FLAGGED: case FLAGGED_LATE:
    add(&p.hand, g->setup.penalty, -1);
    p.their_needed = GOAL_LINE - g->latest[!side].before.yards;
    p.lead += g->latest[!side].points, p.draws = 1;
    break;
  default: break;
  }
  return p;
}

/* Each of these writes to a row of zeros, and returns where it left off. */

#define PUT(...) do { \
    float numbers[] = {__VA_ARGS__}; \
    memcpy(row, numbers, sizeof numbers), row += sizeof numbers / sizeof *row; \
  } while (0)
#define PUT_ONE_OF(size, place) (row[place] = 1, row += size)

static int card_band(const Game *g, int card) {
  int kind = g->setup.kind[card], yards = g->setup.yards[card];
  return kind == RUN ? run_band(yards) : yards ? 4 + pass_band(yards) : 8 + (kind == PENALTY);
}

static double running_out(int left, double cards) { return left < cards ? 1 - left / cards : 0; }

static float *put_clock(float *row, const Game *g, const Prospect *p) {
  static const int cards[] = {1, 2, 3, 5, 8, 13, 21}, points[] = {-8, -7, -4, -3, -1, 0, 2, 3, 6, 7};
  int quarter = g->quarter, left = g->deck_left > p->draws ? g->deck_left - p->draws : 0;
  int overtime = quarter > QUARTERS, closing = quarter % 2 == 0, deciding = quarter == QUARTERS;
  double half_left = (left + (closing ? 0 : 0.7 * g->setup.size)) / 85;
  double game_left = half_left + (quarter <= 2 ? 1.55 * g->setup.size / 85 : 0);
  PUT(p->lead / 7., overtime ? 0.45 : 0.12 + 0.55 * sqrt(game_left),
      half_left < 1.5 ? half_left : 1.5, overtime, closing, quarter == 3 || deciding, deciding,
      closing ? 0 : running_out(left, 8));
  for (int i = 0; i < 7; i++) PUT(closing ? running_out(left, cards[i]) : 0);
  for (int i = 0; i < 10; i++) PUT(deciding && p->lead > points[i]);
  return row;
}

static float *put_distance(float *row, int needed) {
  PUT(needed / 50. - 1, needed % 10 > 0, needed <= KICKABLE);
  return PUT_ONE_OF(20, (needed - 1) / 5);
}

static float *put_hand(float *row, const Prospect *p, const Reading *r) {
  int rest = p->needed - r->ready, band = (rest + 4) / 5;
  row = put_distance(row, p->needed);
  memcpy(row, r->bands, sizeof r->bands), row += 16;
  PUT_ONE_OF(10, band < 9 ? band : 9);
  PUT(r->ready / 20., rest % 10 > 0, r->too_long, r->long_yards / 40., r->long_pairs / 2.,
      r->has_odd_run, r->field_goal, r->field_goal && rest <= KICKABLE, r->penalty,
      p->hand.size - 3);
  return row;
}

static float *put_their_side(float *row, const Heap *known, int needed, const Reading *r) {
  row = put_distance(row, needed);
  memcpy(row, r->bands[2], sizeof r->bands[2]), row += 4;
  PUT(r->ready / 20., r->touchdown, r->has_odd_run, r->field_goal, known->size / 2.);
  return row;
}

static float *put_offer(float *row, const Game *g, int card, int needed, const Reading *r) {
  if (card == NONE) return row + 18;
  int kind = g->setup.kind[card], yards = g->setup.yards[card], fits = yards && yards <= needed;
  PUT_ONE_OF(10, card_band(g, card));
  PUT(yards > needed, (fits && kind == RUN) * yards / 10., (fits && kind != RUN) * yards / 20.,
      (r->wanted >> card & 1) * yards / 20., r->finishers >> card & 1, yards == needed,
      fits && yards % 10 && (needed - yards) % 10 == 0, kind == FIELD_GOAL && needed <= KICKABLE);
  return row;
}

static float *put_table(float *row, const Game *g, const Guess *guess) {
  EACH_CARD(g) row[card_band(g, card)] += guess->drawn[card] * 4;
  row += 10;
  PUT(g->setup.players == 4);
  for (int rule = 0; rule < RULES; rule++) PUT(RULE(g, rule));
  int idle = g->idle_turns > IDLE_TURNS ? IDLE_TURNS + 1 : g->idle_turns;
  PUT((double)idle / IDLE_TURNS, idle >= IDLE_TURNS, g->must_discard);
  return row;
}

static float *put_chances(float *row, const Game *g, const Prospect *p, const Reading *ours,
                          const Reading *theirs, const Guess *guess) {
  const Setup *s = &g->setup;
  EACH_BIT(ours->wanted) row[pass_band(s->yards[card])] += guess->drawn[card] * 8;
  EACH_BIT(ours->finishers) row[4] += guess->drawn[card] * 4;
  EACH_BIT(theirs->finishers) row[5] += guess->drawn[card] * 4;
  row += 6;
  int side = g->seat % 2, mate = p->offered == NONE ? NONE : s->mate[p->offered];
  int gain = mate == NONE ? 0 : s->yards[mate];
  int fits = gain <= p->their_needed, finishes = gain == p->their_needed;
  double drawn = gain ? guess->drawn[mate] : 0, held = gain ? guess->held[mate] : 0;
  Play own = {.yards = p->gained, .points = p->points}, other = {0};
  if (p->step != PLAYED && g->latest[side].can_cancel && !RULE(g, IMMEDIATE_PENALTY_ONLY))
    own = g->latest[side];
  if (ours->penalty && g->latest[!side].can_cancel) other = g->latest[!side];
  double risk = guess->flag_risk;
  PUT(held * 8, held * gain / 3, risk, risk * own.yards / 20, risk * own.points / 4,
      other.yards / 20., other.points / 7., p->draws < g->deck_left ? p->draws : g->deck_left,
      p->points > 0, p->offered != NONE && g->seat == g->turn && p->offered == g->taken,
      guess->total > 4 ? 4. / guess->total : 1, g->starter % 2 == side, drawn * 8, drawn * gain / 3,
      fits * held * gain / 3, fits * drawn * gain / 3, finishes * held * 8, finishes * drawn * 8);
  return row;
}

static float *put_action(float *row, const Game *g, Action action, const Guess *guess) {
  Prospect p = prospect_of(g, action);
  const Heap *known = &g->shown[((g->phase == CALLING ? g->turn : g->seat) + 1) % g->setup.players];
  Reading ours = read_hand(g, &p.hand, p.needed), theirs = read_hand(g, known, p.their_needed);
  memset(row, 0, COLUMNS * sizeof *row);
  row = put_clock(row, g, &p);
  PUT_ONE_OF(STEPS, p.step);
  row = put_hand(row, &p, &ours);
  row = put_their_side(row, known, p.their_needed, &theirs);
  if (p.step >= DID_NOT_CALL) {
    Reading partner = read_hand(g, known_of(g, partner_of(g->seat)), p.needed);
    row = put_offer(row, g, p.offered, p.needed, &partner);
  } else {
    row = put_offer(row, g, p.offered, p.their_needed, &theirs);
  }
  return put_chances(put_table(row, g, guess), g, &p, &ours, &theirs, guess);
}
