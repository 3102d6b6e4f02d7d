/** The essay. It quotes no result: every one is a reading from the solver. */

import { decimal, int } from "../../base/format.js";
import { published } from "../../base/published.js";
import { plural, series } from "../phrases.js";
import { type Story, tinted } from "../story.js";

const seat = (index: number) => tinted(`seat ${index + 1}`, index);
const and = (items: (number | string)[]) => series(items, ", ", " and ");
const bySeat = (counts: number[]) => and(counts.map(tinted));
const HABITS = {
  perfect: "playing perfectly",
  random: "calling at random",
  middle: "calling the middle",
  edge: "calling the lowest number",
};

export const essay: Story = (readings) => {
  const { opening, seats, strip, lopsided, tree, risk, exceptions, lap } = readings;
  const { ties, spectrum, wave, orders, atlas, habit, gang, lucky } = readings;
  const { start, period } = opening;
  const { call } = exceptions;
  const { size } = lopsided;
  const [hurt, help, lowest, random] = ties.periods.map((found) =>
    typeof found === "number"
      ? `a period of **${int(found)}**`
      : { none: `no period up to ${int(ties.searched)}`, unknown: "fractions too long to follow" }[
          found
        ],
  );
  return {
    title: `Why Number Bomb repeats every ${period}`,
    blocks: [
      "A bomb hides at one number of a range: each hiding place is a **case**. Players call numbers in turn. A miss shrinks the range to the bomb’s side, and **whoever calls the bomb loses**.",
      `Take three perfect players who, between equally safe calls, pick the worst for the next seat. In large ranges, their luck **repeats every ${period} numbers**. [See the plots](?view=cycle).`,
      { figure: "opening" },
      `With ${plural(opening.n, "number")} there are as many cases. The three seats lose in ${bySeat(opening.counts)} of them, and the bars show how far that is above or below a fair third.`,
      `Nothing in the rules mentions ${period}. So where does it come from?`,

      { chapter: "Is it fair?", id: "fair" },
      `Play a round first. You are ${seat(0)}, against two perfect players.`,
      { insert: "round" },
      "One round is mostly luck: the bomb is equally likely to be anywhere, and nobody knows more than you. Over many rounds, though, it can matter a great deal where you sit.",
      { figure: "seats" },
      seats.best.seat === seats.worst.seat
        ? `With ${seats.players} players on the numbers 1 to ${seats.n}, every seat loses ${seats.best.chance} of the time.`
        : `With ${seats.players} players on the numbers 1 to ${seats.n}, ${seat(seats.best.seat)} loses ${seats.best.chance} of the time, and ${seat(seats.worst.seat)} loses ${seats.worst.chance}.`,
      "Go down to three players, and the game is very nearly fair. That small leftover is the thing that repeats, so let us work it out.",

      { chapter: "Count the cases", id: "cases" },
      "Draw a strip with a cell for each case, and colour each cell by who loses if the bomb is there.",
      `With one number, ${seat(0)} has to call it. With two, ${seat(0)} calls one and leaves the other to ${seat(1)}. With three, every call risks one case, so it is a tie. Our players are spiteful: ${seat(0)} calls the middle, and leaves ${seat(1)} both ends.`,
      "Larger games are built from smaller ones. A call cuts the strip in two, and each part is a game that we have already solved, except that the next seat starts it. So copy the two small strips, and **shift the colours by one seat**: what was the first seat’s becomes the second’s, and so on round the table.",
      { figure: "strip" },
      `Here a call of ${strip.call} leaves games of ${strip.call - 1} and ${strip.n - strip.call}, and the seats lose in ${bySeat(strip.counts)} cases. ${strip.best === strip.call ? `No call suits ${seat(0)} better.` : `A perfect player would call ${strip.best} instead.`}`,
      "A perfect player tries every call, and keeps the one that leaves the fewest cells of their own colour. That is the whole method, for one size after another.",

      { chapter: `Why call ${call}?`, id: "call" },
      "Once you have called, both of the others go before you do again. So in any part that you cut off, **you are the last seat**. You want to cut off a size that is kind to the last seat, which is one with a low bar here.",
      { figure: "lopsided" },
      `On ${size} numbers the seats lose in ${bySeat(lopsided.counts)} cases. The last seat gets away with ${lopsided.counts.at(-1)}, where a fair share would be ${decimal(size / 3, 1)}. Here is that whole game: count the solid cells.`,
      { figure: "tree" },
      `In all the ways that it can go, ${seat(2)} has to call only on ${and(tree.lastSeatFaces)} numbers. Each time it risks one case, and the game ends before its turn comes again.`,
      `No other size saves the last seat so much, however far you look. And **to cut off exactly ${size} numbers, you call number ${call}**, counting from either end.`,
      `Take a game of ${risk.n}, for example. The best calls are ${and(risk.calls)}.`,
      { figure: "risk" },
      `You are the last seat in the other part too. Now and then that part is so unkind that a different call does better. But a few hundred sizes on, the tall bars are gone: [see them die away](?figure=chances&zoom=1-${start}&n=${size}). Of all the sizes above ${call}, just ${exceptions.count} are such exceptions, and the last is ${int(exceptions.last)}.`,
      { figure: "exceptions" },

      { chapter: `Why ${period}?`, id: "period" },
      `So in a large game the first player calls ${call}. That settles ${call} cases: the ${size} that were cut off, and the call itself. The caller loses in ${lap.counts[0]} of them (${lopsided.counts.at(-1)} as the last seat, and 1 for the call), the next player in ${lap.counts[1]}, and the third in ${lap.counts[2]}.`,
      `In every other case the bomb is higher, and the next player faces a game with ${call} fewer numbers. They call number ${call} of those, with every role shifted by one seat.`,
      { figure: "lap" },
      `After three calls, everyone has had each role once, and has ${lap.counts.join(" + ")} = ${call} cases. Those ${period} numbers were shared out exactly evenly, and it is the turn of ${seat(0)} again. So a game is exactly as far from fair as the game with ${period} numbers fewer.`,
      `**The period is 3 players × ${call} numbers = ${period}.**`,
      `From ${start} numbers on, the seats are ahead or behind in just ${opening.patterns} ways. Call each a **pattern**. Divide the size by three: the remainder picks the pattern’s letter, and a digit tells those with one letter apart. The cards call the quotient $m$.`,
      { figure: "patterns" },
      "To see the period, give each size its pattern’s colour, and wrap the sizes into rows, like the days on a calendar. The stripes slant until the rows have the right width. Try the + button.",
      { figure: "fold" },
      `The top rows are small games that have not settled down. (Hence the last exception: at ${int(exceptions.last)}, a call of ${call} would leave ${int(exceptions.last - call)}, the last unsettled game.)`,
      `Bend one row into a wheel, so that a size’s place is its remainder when divided by ${period}, written $n$ mod ${period}. Adding ${call} numbers makes room for one more call, and moves you a third of the way round. Three such arrows bring you home.`,
      { figure: "wheel" },

      { chapter: "For ever", id: "proof" },
      `A computer can try only so many sizes. Could the repeat break down at a trillion? Take any call in a huge game, and add ${period} numbers to its larger part. You get a **twin** call, in a game that is ${period} larger. Trimming ${period} off leads back from any call there, so neither game has an option that the other lacks.`,
      { figure: "shift" },
      `Suppose that the repeat has held for all smaller games. Then adding or trimming ${period} does not change a part’s pattern, so twin calls leave each seat equally far from fair. The two games choose among the same outcomes by the same rule, and so they repeat too. Each size topples the next, like dominoes. ([Stone games repeat](?essay=stones#repeat) for the same reason.)`,
      `We only have to push the first ones over. A trimmed part must still have ${start} numbers, so it needs ${start} + ${period} = ${start + period} to begin with. A larger part is at least half of its game, so every game past 2 × ${start + period} = ${int(opening.checked)} is safe.`,
      {
        standing: "proved",
        text: `The solver has checked that far. So the repeat of ${period} holds for every size from ${start} on, with no more exceptions to the call of ${call}. [Read the proof in full](?view=proof).`,
      },
      "You need not trust our solver. This program does the whole check in about a second.",
      { insert: "checker" },
      "Nor need you trust our reasoning: the [whole proof](?view=proof) is also written in Lean, so that a computer can check every step.",

      { chapter: "It takes spite", id: "ties" },
      "When two calls are equally safe, our players hurt the next seat. It costs them nothing either way, so it looks like a detail. Here is the same game with three other ways to choose.",
      { figure: "ties" },
      `With ${ties.players} players, spite gives ${hurt}. Helping the next seat gives ${help}, always taking the lowest call gives ${lowest}, and picking at random gives ${random}.`,

      { chapter: "Four players", id: "four" },
      "Keep the spite, and add a fourth player. The picture that opened this page turns into noise.",
      { figure: "noise" },
      `No period appears in the first ${int(spectrum.n)} sizes. But just as a chord can be taken apart into notes, the last seat’s luck can be taken apart into waves.`,
      { figure: "spectrum" },
      `One wave towers over the rest. It is **${spectrum.length} sizes long**. That is not a whole number, so the rows of a calendar drift out of step with it. Let a row’s width be a fraction instead, and shade each cell by the last seat’s average luck there.`,
      "The picture comes with a dial, on which one turn is one wave. Each hand is a common call, and shows how far along the wave it moves the game.",
      { figure: "wave" },
      `The dial hints at why the wave lasts. The most used call takes ${int(wave.call)} numbers away, which moves the game ${decimal(wave.waves)} waves along: some whole ones and about **a quarter**. So when four such calls have gone round the table, the wave is nearly back where it began, as the wheel was after three.`,
      {
        standing: "seen",
        text: "The wave holds as far as we have computed, and you can [push further](?view=explore). We have no proof that it goes on.",
      },

      { chapter: "Whom to spite", id: "orders" },
      `Is the fourth player to blame for the noise, or the spite? A tie rule can be any **order** of wishes, such as “hurt the next player, and if that still ties, help the one opposite”. Four players have ${orders.count} different orders.`,
      { figure: "orders" },
      `Of these, ${orders.periods} have a proved period. Help the player opposite, and only then hurt the next, and four players **repeat every ${orders.opposite}**. [Build an order of your own](?view=cycle&players=4&ties=help3), or [see all those of five players](?figure=atlas&orders=5&players=5&goal=find).`,

      { chapter: "Beyond", id: "beyond" },
      "Every number of players and every tie rule is a new puzzle. So is the opposite game, in which you want to find the hidden number.",
      { figure: "atlas" },
      `Of these games, ${atlas.periods} have a proved period, ${atlas.waves} show a wave, and ${atlas.neither} show neither so far. (The atlas looks at fewer sizes, so its waves are measured more roughly.) These questions are open, as far as we know:`,
      {
        list: [
          "Do four spiteful players ever settle into a period?",
          "Does their wave go on for ever, and what is its exact length?",
          "Can you tell from the rules alone whether a game will repeat?",
        ],
      },

      { chapter: "Real friends", id: "friends" },
      "So far everyone has been perfect, and out for themselves. Go back to the big table, and change just one player.",
      { figure: "habit" },
      `With ${habit.players} players, and ${seat(1)} ${HABITS[habit.habit]}, ${seat(0)} loses ${habit.chance} of the time. A good seat depends on everyone else playing their part.`,
      "Now let two of three perfect players gang up, and keep their joint risk as low as they can.",
      { figure: "gang" },
      `Left alone, ${seat(gang.seat)} loses in ${gang.cases} of ${gang.n} cases: **${gang.share[0]} times in ${gang.share[1]}**.`,
      {
        standing: "seen",
        text: "The lone seat stays near that share in the large games that we have computed. We have no proof.",
      },
      `Hosts have habits too. Suppose that yours is ${lucky.weight} times as likely to hide a lucky number, and that both your friends call the middle. These tastes are made up.`,
      { figure: "lucky" },
      `${lucky.weighted ? "Knowing the host" : "With no lucky numbers"}, ${seat(0)} calls ${lucky.call} and loses ${lucky.chance} of the time. [Build your own table](?view=odds&seats=perfect,random,middle).`,

      { chapter: "At the party", id: "party" },
      `Your friends are not perfect, so calling ${call} is not the way to beat them. If they call more or less at random, one sentence gets you nearly all that perfect play would. Pick the size of your table.`,
      { figure: "rule" },
      "Take it with you, or let the page [advise you call by call](?view=advise). You can also [host a night of rounds](?view=play) on one phone, or try [Nim and its relatives](?view=stones), where there is no luck at all.",
      `The cycle of three players, and long tables for four, were published by a forum member, “${published.author}”, in the thread ${published.title}. The [proof](?view=proof) and the [explorer](?view=explore) set those results beside ours.`,
    ],
  };
};
