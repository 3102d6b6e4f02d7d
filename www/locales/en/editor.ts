/** Share as an editor. */

export const editor = {
  open: "Make it your own: title, comparison, notes…",
  preview: "Preview",
  take: "Take it to your post",
  heading: "Title",
  caption: "Caption",
  captionHelp: "Your own words. Write a link as [words](https://…)",
  rules: "Rules and controls",
  readersChange: "Readers can also change",
  compare: "Compare with a second set of rules",
  second: "Second set of rules",
  secondHelp: "What you leave alone stays as in the first set.",
  noDifference: "Both sets are the same. Change something here.",
  highlight: "Highlight",
  notes: "Notes on the plot",
  noNotes: "This figure has no axis for notes. Those with sizes or calls along an axis take them.",
  notesHelp: "A note marks a place on the axis. Pick one in the preview first, or type it.",
  noteAt: "Place",
  noteWords: "Words",
  addNote: "Add a note",
  removeNote: "Remove this note",
  value: "A live number for a sentence",
  valueHelp:
    "Paste it into a sentence of the post that has this figure. It follows what the reader does there.",
  number: "Number",
  seat: "Seat",
  lastSeat: "The last seat",
  set: "Under which rules",
  group: "Group: figures and numbers with one name move together",
  reads: "It now reads",
  seats: (named: boolean, coloured: boolean): string =>
    named && coloured
      ? "Name or highlight the seats"
      : named
        ? "Name the seats"
        : "Highlight seats",
  nameOf: (seat: string) => `${seat}’s name`,
  note: (place: number) => `Note ${place}`,
  sets: { first: "First set", second: "Second set" },
  values: {
    chance: "A seat’s chance",
    count: "A seat’s cases",
    call: "The lowest best call",
    period: "The period",
    start: "Where the period starts",
    n: "Numbers in play",
    players: "Players",
  },
};
