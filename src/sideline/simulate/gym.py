"""Quick Count against a bot, as a Gymnasium environment. It needs the `pettingzoo` extra."""

from typing import Any, Final

import numpy as np
from numpy.typing import NDArray

from sideline.core import Bot, MalformedAction, SidelineError
from sideline.quick_count import Action, Deck, HouseRules, View
from sideline.quick_count.bots import BOTS
from sideline.quick_count.environment import QuickCountEnv
from sideline.simulate.match import Maker, as_maker, ask, find_bot

# After Sideline's own, whose error names the extra.
import gymnasium  # isort: skip

__all__ = ["ID", "QuickCountVsBot"]

ID: Final = "sideline/QuickCount-v0"
Observation = NDArray[np.float32]


class QuickCountVsBot(gymnasium.Env[Observation, int]):
    """The agent plays side 0, and is asked only when it has a choice.

    A win pays 1 and a loss -1. Each point that it gains on the bot pays `point_reward` as well.
    """

    metadata: dict[str, Any] = {"render_modes": ["ansi", "human"], "render_fps": 1}  # noqa: RUF012

    def __init__(
        self,
        opponent: str | Maker = "random",
        point_reward: float = 0,
        players: int = 2,
        rules: HouseRules | None = None,
        deck: Deck | None = None,
        render_mode: str | None = None,
    ) -> None:
        self._make = find_bot(opponent, BOTS) if isinstance(opponent, str) else as_maker(opponent)
        self._point_reward = point_reward
        self._table = table = QuickCountEnv(players, rules, deck, render_mode)
        self.render_mode = render_mode
        self.action_space = table.action_spaces["player_0"]  # type: ignore[assignment]
        self.observation_space = table.observation_spaces["player_0"]["observation"]
        self._bots: dict[str, Bot[View, Action]] = {}
        self._mask = np.zeros(len(self.actions), np.int8)
        self._agent = "player_0"
        self._lead = 0
        self._told: list[str] = []

    @property
    def actions(self) -> tuple[Action, ...]:
        """What each number means now."""
        return self._table.actions

    def view(self) -> View:
        """What the latest observation was made from."""
        return self._table.view(self._agent)

    def action_masks(self) -> NDArray[np.bool_]:
        """`info["action_mask"]`, under the name that sb3-contrib asks for."""
        return self._mask.astype(bool)

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Observation, dict[str, Any]]:
        super().reset(seed=seed)
        deal, *seeds = self.np_random.integers(2**63, size=3).tolist()
        rivals = self._table.possible_agents[1::2]
        self._bots = {agent: self._make(seed=seeds.pop()) for agent in rivals}
        self._lead, self._told = 0, []
        self._table.reset(deal)
        return self._play_on()

    def step(self, action: int) -> tuple[Observation, float, bool, bool, dict[str, Any]]:
        """A masked action forfeits the game, since Gymnasium's tools try any action at all."""
        if not self._mask.any():
            raise SidelineError("No game is under way. Call reset() first.")
        if action not in range(len(self._mask)):
            raise MalformedAction(f"{action!r} is no action. Use 0 to {len(self._mask) - 1}.")
        self._told = []
        if not self._mask[int(action)]:
            self._mask = np.zeros_like(self._mask)
            info = {"action_mask": self._mask.copy(), "forfeit": True}
            return self._table.observe(self._agent)["observation"], -1.0, True, False, info
        self._table.step(action)
        observation, info = self._play_on()
        view = self.view()
        gained, self._lead = view.lead - self._lead, view.lead
        reward = self._table.rewards["player_0"] + self._point_reward * gained
        return observation, float(reward), view.outcome is not None, False, info

    def render(self) -> Any:
        """All that happened since the agent last chose."""
        return "\n".join(self._told) if self.render_mode == "ansi" else None

    def _play_on(self) -> tuple[Observation, dict[str, Any]]:
        """Through the bot's moves and the agent's forced ones."""
        table = self._table
        while True:
            if self.render_mode == "ansi" and (text := table.render()):
                self._told.append(text)
            if table.game.outcome:
                break
            agent = table.agent_selection
            legal = table.game.legal_actions(table.game.to_act[0])
            if agent in self._bots:
                action = ask(self._bots[agent], table.view(agent))
            elif len(legal) == 1:
                action = legal[0]
            else:
                self._agent = agent
                break
            table.step(table.actions.index(action))
        seen = table.observe(self._agent)
        self._mask = seen["action_mask"]
        info = {"action_mask": self._mask.copy()}
        return seen["observation"], info


gymnasium.register(ID, f"{__name__}:{QuickCountVsBot.__name__}")
