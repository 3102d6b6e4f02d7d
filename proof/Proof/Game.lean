import Statement
import Proof.Shift

/-!
# The game

The recurrence has one solution and no other, and its offsets are a sequence of the kind that
the shift lemma is about.
-/

deriving instance DecidableEq for Row

variable {c d : Nat → Row} {m n g h : Nat} {x y z : Row}

/-! ## `AsGood` is a total order -/

theorem AsGood.total (x y : Row) : AsGood x y ∨ AsGood y x := by
  unfold AsGood; omega

theorem AsGood.refl (x : Row) : AsGood x x := (total x x).elim id id

theorem AsGood.trans (xy : AsGood x y) (yz : AsGood y z) : AsGood x z := by
  unfold AsGood at *; omega

theorem AsGood.antisymm (xy : AsGood x y) (yx : AsGood y x) : x = y := by
  cases x; cases y; simp only [AsGood, Row.mk.injEq] at *; omega

/-! ## There is exactly one solution -/

/-- An outcome depends on smaller sizes only. -/
theorem outcome_congr (same : ∀ m < n, c m = d m) (low : 1 ≤ h) (high : h ≤ n) :
    outcome c n h = outcome d n h := by
  simp only [outcome, same (h - 1) (by omega), same (n - h) (by omega)]

theorem Best.congr (same : ∀ m < n, c m = d m) : Best c n h → Best d n h
  | ⟨low, high, best⟩ => ⟨low, high, fun g low' high' => by
    rw [← outcome_congr same low high, ← outcome_congr same low' high']
    exact best g low' high'⟩

/-- Of the rows `f 1`, …, `f (k + 1)`, one is as good as all. -/
theorem exists_best (f : Nat → Row) :
    ∀ k, ∃ h, 1 ≤ h ∧ h ≤ k + 1 ∧ ∀ g, 1 ≤ g → g ≤ k + 1 → AsGood (f h) (f g)
  | 0 => ⟨1, by omega, by omega, fun g _ _ => (by omega : 1 = g) ▸ .refl _⟩
  | k + 1 => by
    obtain ⟨h, low, high, best⟩ := exists_best f k
    rcases AsGood.total (f h) (f (k + 2)) with old | new
    · exact ⟨h, low, by omega, fun g low _ =>
        if last : g = k + 2 then last ▸ old else best g low (by omega)⟩
    · exact ⟨k + 2, by omega, by omega, fun g low _ =>
        if last : g = k + 2 then last ▸ .refl _ else new.trans (best g low (by omega))⟩

/-- The solution: at each size, make some best call. -/
noncomputable def solution : Nat → Row
  | 0 => ⟨0, 0, 0⟩
  | n + 1 =>
    let smaller m := if m < n + 1 then solution m else ⟨0, 0, 0⟩
    outcome smaller (n + 1) (exists_best (outcome smaller (n + 1)) n).choose

theorem solution_perfect : Perfect solution := by
  refine ⟨by rw [solution], fun | n + 1, _ => ?_⟩
  let smaller m := if m < n + 1 then solution m else ⟨0, 0, 0⟩
  have same : ∀ m < n + 1, smaller m = solution m := fun _ less => if_pos less
  have best : Best smaller (n + 1) _ := (exists_best (outcome smaller (n + 1)) n).choose_spec
  exact ⟨_, best.congr same, by rw [← outcome_congr same best.1 best.2.1, solution]⟩

/-- The best calls are those that give the row. -/
theorem Perfect.best_iff (perfect : Perfect c) :
    Best c n h ↔ 1 ≤ h ∧ h ≤ n ∧ c n = outcome c n h := by
  refine and_congr_right fun low => and_congr_right fun high => ?_
  obtain ⟨g, ⟨low', high', best⟩, row⟩ := perfect.2 n (by omega)
  rw [row]
  exact ⟨fun also => (best h low high).antisymm (also g low' high'), fun same => same ▸ best⟩

/-- A table that obeys the recurrence up to size `last` is the solution that far. -/
theorem Perfect.unique (perfect : Perfect c) {last : Nat} (zero : d 0 = ⟨0, 0, 0⟩)
    (obeys : ∀ n ≤ last, 1 ≤ n → ∃ h, Best d n h ∧ d n = outcome d n h) :
    ∀ n ≤ last, d n = c n := by
  intro n
  induction n using Nat.strongRecOn with
  | ind n below =>
    intro small
    by_cases empty : n = 0
    · rw [empty, zero, perfect.1]
    · have same : ∀ m < n, d m = c m := fun m less => below m less (by omega)
      obtain ⟨h, best, row⟩ := obeys n small (by omega)
      obtain ⟨low, high, row'⟩ := perfect.best_iff.1 (best.congr same)
      rw [row, row', outcome_congr same low high]

/-! ## In offsets, the size drops out -/

abbrev Offsets := Int × Int × Int

/-- The recurrence for offsets: what a call gives, from the offsets of its two parts. -/
def join (u v : Offsets) : Offsets :=
  (u.2.2 + v.2.2 + 2, u.1 + v.1 - 1, u.2.1 + v.2.1 - 1)

/-- A call gives the row just when its parts join to the row's offsets. -/
theorem row_iff (low : 1 ≤ h) (high : h ≤ n) :
    c n = outcome c n h ↔ offsets c n = join (offsets c (h - 1)) (offsets c (n - h)) := by
  simp only [offsets, outcome, join, Prod.mk.injEq]
  cases c n
  simp only [Row.mk.injEq]
  omega

/-- `AsGood`, for offsets. -/
def AsGoodOffsets (u v : Offsets) : Prop :=
  u.1 < v.1 ∨ u.1 = v.1 ∧ (u.2.1 > v.2.1 ∨ u.2.1 = v.2.1 ∧ u.2.2 ≥ v.2.2)

/-- The offsets of a size are on offer there. -/
theorem Perfect.offered (perfect : Perfect c) (positive : 1 ≤ n) :
    Offers join (offsets c) n (offsets c n) := by
  obtain ⟨h, ⟨low, high, _⟩, row⟩ := perfect.2 n positive
  exact ⟨h - 1, n - h, by omega, (row_iff low high).1 row⟩

/-- They are as good as any other offer. -/
theorem Perfect.asGood (perfect : Perfect c) {u : Offsets} (offer : Offers join (offsets c) n u) :
    AsGoodOffsets (offsets c n) u := by
  obtain ⟨i, j, sum, rfl⟩ := offer
  obtain ⟨h, ⟨_, _, best⟩, row⟩ := perfect.2 n (by omega)
  have good := row ▸ best (i + 1) (by omega) (by omega)
  simp only [AsGood, outcome, Nat.add_sub_cancel, (by omega : n - (i + 1) = j)] at good
  simp only [AsGoodOffsets, offsets, join]
  omega

/-- So sizes with the same offers have the same offsets, as the shift lemma asks. -/
theorem Perfect.chosen (perfect : Perfect c) (m n : Nat) (hm : 1 ≤ m) (hn : 1 ≤ n)
    (same : ∀ u, Offers join (offsets c) m u ↔ Offers join (offsets c) n u) :
    offsets c m = offsets c n := by
  have mn := perfect.asGood ((same _).2 (perfect.offered hn))
  have nm := perfect.asGood ((same _).1 (perfect.offered hm))
  unfold AsGoodOffsets at mn nm
  ext <;> omega

/-- Once the offsets repeat, a call that is best stays best a period later. -/
theorem Perfect.best_shift (perfect : Perfect c) {s p : Nat}
    (repeats : ∀ n ≥ s, offsets c (n + p) = offsets c n) (large : s + h ≤ n)
    (best : Best c n h) : Best c (n + p) h := by
  obtain ⟨low, high, row⟩ := perfect.best_iff.1 best
  refine perfect.best_iff.2 ⟨low, by omega, (row_iff low (by omega)).2 ?_⟩
  rw [repeats n (by omega), Nat.sub_add_comm high, repeats (n - h) (by omega)]
  exact (row_iff low high).1 row
