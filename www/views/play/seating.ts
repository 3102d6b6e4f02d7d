/** People come and go in the set-up. In the middle of a night, each keeps their name, team and score. */

import { range } from "../../base/numbers.js";
import { reseated } from "../../kit/teams.js";
import type { Text } from "../../locales/index.js";
import type { SeatKind } from "../party/seats.js";
import { seatCards } from "./cards.js";
import { members, reordered, seated } from "./night.js";
import type { PlayProps } from "./options.js";

export function seating(text: Text, { options, set, session }: PlayProps) {
  const { seats, names } = options;
  const night = session.paused;
  const everyone = night ? members(night) : [];
  const present = [...seats.keys()];
  const cards = seatCards(text, seats, names);

  /** Gives the seats to `people`, of whom a newcomer is −1. */
  function seat(people: number[], kinds: SeatKind[]) {
    const away = everyone.filter((person) => !people.includes(person));
    const patch = {
      ...reseated(options, people),
      seats: kinds,
      names: [
        ...people.map((person) => names[person] ?? ""),
        // Someone with no name of their own leaves under the one that their seat had.
        ...away.map((person) => cards[person]?.name ?? names[person] ?? ""),
      ],
    };
    if (night) session.amend(reordered(night.game, [...people, ...away]), patch);
    else set(patch);
  }

  return {
    away: everyone.filter((person) => person >= seats.length),
    /** Adds seats at the end, or takes them from it. */
    resize(count: number, kind: (seat: number) => SeatKind) {
      const places = range(0, count - 1);
      const people = places.map((place) => present[place] ?? -1);
      if (night) seat(people, places.map(kind));
      else set({ ...reseated(options, people), seats: places.map(kind) });
    },
    remove: (place: number) => seat(present.toSpliced(place, 1), seats.toSpliced(place, 1)),
    bringBack(person: number) {
      const kind = night?.game.seats[seated(night.game).indexOf(person)] ?? "person";
      seat([...present, person], [...seats, kind]);
    },
  };
}
