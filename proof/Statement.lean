/-- How many of the hidden numbers
hit each seat. Seat 1 moves now. -/
structure Row where
  (c₁ c₂ c₃ : Nat)

/-- Call `h` of `n` numbers. In both
parts the caller then comes last. -/
def outcome (c : Nat → Row)
    (n h : Nat) : Row :=
  let below := c (h - 1)
  let above := c (n - h)
  { c₁ := below.c₃ + above.c₃ + 1
    c₂ := below.c₁ + above.c₁
    c₃ := below.c₂ + above.c₂ }

/-- Spare yourself, then hurt seat 2,
then seat 3. -/
def AsGood (x y : Row) : Prop :=
  x.c₁ < y.c₁ ∨ x.c₁ = y.c₁ ∧
    (x.c₂ > y.c₂ ∨ x.c₂ = y.c₂ ∧
      x.c₃ ≥ y.c₃)

/-- `h` is a best call of `n`. -/
def Best (c : Nat → Row)
    (n h : Nat) : Prop :=
  1 ≤ h ∧ h ≤ n ∧
  ∀ g, 1 ≤ g → g ≤ n →
    AsGood (outcome c n h)
           (outcome c n g)

/-- The recurrence. -/
def Perfect (c : Nat → Row) : Prop :=
  c 0 = ⟨0, 0, 0⟩ ∧
  ∀ n ≥ 1, ∃ h,
    Best c n h ∧ c n = outcome c n h

def offsets (c : Nat → Row)
    (n : Nat) : Int × Int × Int :=
  (3 * (c n).c₁ - n,
   3 * (c n).c₂ - n,
   3 * (c n).c₃ - n)

def start := 511
def period := 36
def usualCall := 12
def lastException := 522

def Statement : Prop :=
  (∃ c, Perfect c) ∧
  ∀ c, Perfect c →
    let a := offsets c
    let Repeats (p s : Nat) :=
      ∀ n ≥ s, a (n + p) = a n
    Repeats period start ∧
    (∀ n > lastException,
      Best c n usualCall) ∧
    -- No smaller numbers will do.
    ¬ Repeats period (start - 1) ∧
    ¬ Best c lastException usualCall ∧
    ∀ p s, 0 < p → p < period →
      ¬ Repeats p s
