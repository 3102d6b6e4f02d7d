/-!
# The shift lemma

A long enough repeat never ends. Nothing here knows the game: `a` is any sequence in which each
term is chosen from what the splits of its size offer. The offsets are such a sequence for any
number of players, either goal, and any tie rule that puts the rows in an order.
-/

variable {α β : Type} (join : α → α → β) (a : Nat → α)

/-- Size `n` offers `x`: some call leaves parts `i` and `j` whose terms join to give `x`. -/
def Offers (n : Nat) (x : β) : Prop :=
  ∃ i j, i + j + 1 = n ∧ x = join (a i) (a j)

/-- If the repeat holds from `s` to just below a large `n`, then `n + p` offers what `n` does. -/
theorem offers_shift {s p n : Nat} (large : 2 * s + p < n)
    (repeats : ∀ m, s ≤ m → m < n → a (m + p) = a m) (x : β) :
    Offers join a (n + p) x ↔ Offers join a n x := by
  constructor
  · -- The larger part of a split of `n + p` is at least `s + p`. Shrink it by `p`.
    rintro ⟨i, j, sum, rfl⟩
    by_cases i ≤ j
    · obtain ⟨j, rfl⟩ : ∃ m, j = m + p := ⟨j - p, by omega⟩
      exact ⟨i, j, by omega, by rw [repeats j (by omega) (by omega)]⟩
    · obtain ⟨i, rfl⟩ : ∃ m, i = m + p := ⟨i - p, by omega⟩
      exact ⟨i, j, by omega, by rw [repeats i (by omega) (by omega)]⟩
  · -- The larger part of a split of `n` is at least `s`. Grow it by `p`.
    rintro ⟨i, j, sum, rfl⟩
    by_cases i ≤ j
    · exact ⟨i, j + p, by omega, by rw [repeats j (by omega) (by omega)]⟩
    · exact ⟨i + p, j, by omega, by rw [repeats i (by omega) (by omega)]⟩

/-- **The shift lemma.** Suppose that sizes with the same offers have the same term. If
`a (n + p) = a n` for `s ≤ n ≤ 2s + p`, then it holds for all `n ≥ s`. -/
theorem shift_lemma {s p : Nat}
    (chosen : ∀ m n, 1 ≤ m → 1 ≤ n → (∀ x, Offers join a m x ↔ Offers join a n x) → a m = a n)
    (premise : ∀ n ≤ 2 * s + p, s ≤ n → a (n + p) = a n) :
    ∀ n ≥ s, a (n + p) = a n := by
  intro n
  induction n using Nat.strongRecOn with
  | ind n below =>
    by_cases small : n ≤ 2 * s + p
    · exact premise n small
    · exact fun _ => chosen _ _ (by omega) (by omega) <|
        offers_shift join a (by omega) fun m low high => below m high low

/-- What repeats after one period repeats after any number of them. -/
theorem repeats_mul {s p n : Nat} (repeats : ∀ n ≥ s, a (n + p) = a n) (large : s ≤ n) :
    ∀ k, a (n + k * p) = a n
  | 0 => by simp
  | k + 1 => by
    rw [Nat.succ_mul, ← Nat.add_assoc, repeats _ (by omega), repeats_mul repeats large k]
