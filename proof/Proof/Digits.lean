/-!
# All the splits of a size in one sum

We must show that `least n ≤ w i + w j` whenever `i + j + 1 = n`. Over a thousand sizes that is
600,000 comparisons, and Lean's kernel is slow at each small step. But it is fast at arithmetic on
long numbers, so we compare all the splits of a size at once.

Write `w 0`, …, `w (n - 1)` as the digits of a number in base 2³², and add the number that has the
same digits in reverse. Each digit of the sum is one `w i + w j`. Add `2³¹ - least n` to every digit
too. Nothing carries, and a digit has its top bit set just when `least n ≤ w i + w j`.
-/

/-- The number whose `n` digits in base 2³² are `f 0`, `f 1`, …, from the lowest up. -/
def number (f : Nat → Nat) : Nat → Nat
  | 0 => 0
  | n + 1 => f 0 + 2 ^ 32 * number (fun i => f (i + 1)) n

theorem number_succ (f : Nat → Nat) (n : Nat) :
    number f (n + 1) = number f n + (2 ^ 32) ^ n * f n := by
  induction n generalizing f with
  | zero => simp [number]
  | succ n ih => rw [number, ih, number, Nat.pow_succ _ n]; grind

theorem number_add (f g : Nat → Nat) (n : Nat) :
    number f n + number g n = number (fun i => f i + g i) n := by
  induction n generalizing f g with
  | zero => rfl
  | succ n ih => simp only [number, ← ih]; omega

theorem number_const (k n : Nat) : k * number (fun _ => 1) n = number (fun _ => k) n := by
  induction n with
  | zero => rfl
  | succ n ih => rw [number, number, ← ih, Nat.mul_add, Nat.mul_one, Nat.mul_left_comm]

/-- If every bit of one number is set in another, then no digit of the first is the greater. -/
theorem digits_le {f g : Nat → Nat} {n : Nat} (hf : ∀ i, f i < 2 ^ 32) (hg : ∀ i, g i < 2 ^ 32)
    (bits : number f n &&& number g n = number f n) : ∀ i < n, f i ≤ g i := by
  induction n generalizing f g with
  | zero => nofun
  | succ n ih =>
    have lowest := congrArg (· % 2 ^ 32) bits
    have rest := congrArg (· / 2 ^ 32) bits
    simp only [number, Nat.and_mod_two_pow, Nat.add_mul_mod_self_left, Nat.mod_eq_of_lt (hf 0),
      Nat.mod_eq_of_lt (hg 0)] at lowest
    simp only [number, Nat.and_div_two_pow, Nat.add_mul_div_left _ _ (Nat.two_pow_pos 32),
      Nat.div_eq_of_lt (hf 0), Nat.div_eq_of_lt (hg 0), Nat.zero_add] at rest
    intro
    | 0, _ => exact lowest ▸ Nat.and_le_right
    | i + 1, _ => exact ih (fun _ => hf _) (fun _ => hg _) rest i (by omega)

/-- Checks `count` sizes from `n` on. The digits of `up` are `w 0`, …, `w (n - 1)`, those of `down`
are the same in reverse, and those of `ones` are `n` ones. -/
def sweep (w least : Nat → Nat) : (count n up down ones : Nat) → Bool
  | 0, _, _, _, _ => true
  | count + 1, n, up, down, ones =>
    let tops := 2 ^ 31 * ones
    (tops &&& (up + down + (2 ^ 31 - least n) * ones)).beq tops &&
      sweep w least count (n + 1)
        (up + (2 ^ 32) ^ n * w n) (w n + 2 ^ 32 * down) (1 + 2 ^ 32 * ones)

/-- The check is sound, if `w` and `least` are small enough that nothing carries. -/
theorem sweep_sound {w least : Nat → Nat} (hw : ∀ i, w i < 2 ^ 30) (hl : ∀ n, least n ≤ 2 ^ 31)
    {count n : Nat}
    (passes : sweep w least count n
      (number w n) (number (fun i => w (n - (i + 1))) n) (number (fun _ => 1) n)) :
    ∀ m, n ≤ m → m < n + count → ∀ i < m, least m ≤ w i + w (m - (i + 1)) := by
  induction count generalizing n with
  | zero => omega
  | succ count ih =>
    simp only [sweep, Bool.and_eq_true, Nat.beq_eq] at passes
    obtain ⟨here, later⟩ := passes
    intro m low high i part
    by_cases first : m = n
    · subst first
      rw [number_const, number_const (_ - _), number_add, number_add] at here
      have := digits_le (by omega)
        (fun i => by have := hw i; have := hw (m - (i + 1)); omega) here i part
      have := hl m
      omega
    · refine ih (n := n + 1) ?_ m (by omega) (by omega) i part
      rw [number_succ w]
      simpa only [number, Nat.add_sub_add_right, Nat.sub_zero] using later
