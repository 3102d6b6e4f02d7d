import Proof.Table

/-!
# Three players repeat every 36 sizes

`proof`, at the end, proves the `Statement` of `Statement.lean`. That file is all that a reader must
check by eye, since Lean checks the rest.

* `Proof/Shift.lean`: a long enough repeat never ends.
* `Proof/Game.lean`: the recurrence has one solution, and the shift lemma applies to its offsets.
* `Proof/Table.lean`: the first rows of that solution, checked by the method of `Proof/Digits.lean`.

Every computation is by `decide +kernel`, so Lean's kernel does it, and no compiled code is trusted.
Where it finds a claim false, Lean reports "(kernel) application type mismatch".
-/

/-! ## What the first rows show -/

/-- The premise of the shift lemma. -/
theorem table_repeats :
    ∀ n ≤ 2 * start + period, start ≤ n → offsets table (n + period) = offsets table n :=
  forall_between (by decide +kernel)

/-- The repeat starts no earlier, and each shorter period fails in the first cycle. -/
theorem table_sharp :
    offsets table (start - 1 + period) ≠ offsets table (start - 1) ∧
    ∀ p < period, 0 < p →
      ∃ i < period, offsets table (start + i + p) ≠ offsets table (start + i) := by
  decide +kernel

/-- The usual call misses the row at the last exception, and gives it for a whole period after. -/
theorem table_usual :
    table lastException ≠ outcome table lastException usualCall ∧
    ∀ i < period, let n := lastException + 1 + i; table n = outcome table n usualCall := by
  decide +kernel

/-! ## What follows for every size -/

/-- `omega`, told the values of the constants. -/
local macro "bounds" : tactic =>
  `(tactic| (simp only [lastRow, start, period, usualCall, lastException] at *; omega))

namespace Perfect

variable {c : Nat → Row} (perfect : Perfect c)
include perfect

theorem offsets_eq (n : Nat) (early : n ≤ lastRow) : offsets c n = offsets table n := by
  simp only [offsets, perfect.table_eq n early]

theorem best_iff_table {n h : Nat} (low : 1 ≤ h) (high : h ≤ n) (early : n ≤ lastRow) :
    Best c n h ↔ table n = outcome table n h := by
  rw [perfect.best_iff, perfect.table_eq n early,
    outcome_congr (fun m _ => perfect.table_eq m (by omega)) low high]
  simp only [low, high, true_and]

theorem repeats : ∀ n ≥ start, offsets c (n + period) = offsets c n :=
  shift_lemma join (offsets c) perfect.chosen fun n high low => by
    rw [perfect.offsets_eq _ (by bounds), perfect.offsets_eq _ (by bounds)]
    exact table_repeats n high low

theorem not_earlier : ¬ ∀ n ≥ start - 1, offsets c (n + period) = offsets c n := fun earlier => by
  have same := earlier _ (Nat.le_refl _)
  rw [perfect.offsets_eq _ (by bounds), perfect.offsets_eq _ (by bounds)] at same
  exact table_sharp.1 same

/-- A shorter period fails somewhere in the first cycle, and so in every cycle, however late. -/
theorem not_shorter (p s : Nat) (positive : 0 < p) (shorter : p < period) :
    ¬ ∀ n ≥ s, offsets c (n + p) = offsets c n := fun also => by
  obtain ⟨i, _, differs⟩ := table_sharp.2 p shorter positive
  have same := also (start + i + s * period) (by bounds)
  rw [Nat.add_right_comm, repeats_mul _ perfect.repeats (by omega),
    repeats_mul _ perfect.repeats (by omega),
    perfect.offsets_eq _ (by bounds), perfect.offsets_eq _ (by bounds)] at same
  exact differs same

/-- The usual call is best for one whole period, and each period passes that on to the next. -/
theorem usual : ∀ n > lastException, Best c n usualCall := by
  intro n
  induction n using Nat.strongRecOn with
  | ind n below =>
    intro late
    by_cases first : n ≤ lastException + period
    · obtain ⟨i, rfl⟩ : ∃ i, n = lastException + 1 + i := Nat.exists_eq_add_of_le late
      exact (perfect.best_iff_table (by decide) (by bounds) (by bounds)).2
        (table_usual.2 i (by omega))
    · obtain ⟨m, rfl⟩ : ∃ m, n = m + period := ⟨n - period, by omega⟩
      exact perfect.best_shift perfect.repeats (by bounds) (below m (by bounds) (by omega))

theorem exception : ¬ Best c lastException usualCall :=
  mt (perfect.best_iff_table (by decide) (by decide) (by decide)).1 table_usual.1

end Perfect

theorem proof : Statement :=
  ⟨⟨solution, solution_perfect⟩, fun _ perfect =>
    ⟨perfect.repeats, perfect.usual, perfect.not_earlier, perfect.exception, perfect.not_shorter⟩⟩
