import Proof.Digits
import Proof.Game

/-!
# The first rows

We guess a call for each size, and work out the table that those calls lead to. Then the kernel
checks that no other call is better. The guess needs no trust: a wrong one fails the check.
-/

/-- The sizes at which we do not make the usual call, each with the call that we make. It is
the first that `number-bomb table --players 3 --to 522 --calls` lists. -/
def exceptions : List (Nat × Nat) :=
  [(1, 1), (2, 1), (3, 2), (4, 2), (5, 2), (6, 3), (7, 4), (8, 4), (9, 4), (10, 4), (11, 1),
   (26, 4), (27, 5), (36, 14), (37, 15), (38, 19), (39, 20), (44, 22), (45, 23), (46, 23), (47, 23),
   (48, 10), (49, 1), (54, 23), (55, 23), (56, 3), (57, 19), (58, 20), (59, 20), (62, 23), (63, 23),
   (66, 18), (67, 19), (71, 23), (74, 21), (75, 22), (83, 23), (84, 23), (87, 39), (91, 23),
   (92, 23), (95, 2), (96, 1), (97, 49), (103, 1), (104, 1), (110, 23), (118, 23), (122, 1),
   (130, 22), (131, 23), (138, 23), (139, 23), (142, 2), (143, 3), (150, 2), (151, 49), (153, 49),
   (157, 49), (171, 49), (176, 23), (188, 4), (194, 23), (200, 49), (206, 22), (208, 104),
   (218, 49), (231, 23), (243, 122), (247, 4), (259, 23), (265, 22), (266, 23), (267, 23),
   (271, 49), (277, 23), (278, 2), (279, 1), (289, 49), (294, 23), (306, 20), (312, 23), (314, 23),
   (324, 2), (326, 4), (338, 49), (382, 104), (406, 49), (429, 23), (441, 49), (487, 244),
   (499, 49), (522, 244)]

/-- The last row that the shift lemma reads. -/
def lastRow := 2 * (start + period)

/-- The exceptions in one long number, nine bits a size: far quicker to read than a list. -/
def packedCalls : Nat := (exceptions.map fun (n, h) => h <<< (9 * n)).sum

/-- The guess. -/
def call (n : Nat) : Nat :=
  match packedCalls >>> (9 * n) % 512 with
  | 0 => usualCall
  | h => h

/-- Row `n` of a table that is kept in one long number, with nine bits for each count. -/
def unpack (packed n : Nat) : Row :=
  let bits := packed >>> (27 * n)
  ⟨bits % 512, bits / 512 % 512, bits / 512 ^ 2 % 512⟩

/-- Adds `count` rows, from size `n` on. -/
def extend : (count n packed : Nat) → Nat
  | 0, _, packed => packed
  | count + 1, n, packed =>
    let row := outcome (unpack packed) n (call n)
    extend count (n + 1) (packed + (row.c₁ + 512 * row.c₂ + 512 ^ 2 * row.c₃) <<< (27 * n))

def table : Nat → Row := unpack (extend lastRow 1 0)

theorem table_small (n : Nat) : (table n).c₁ < 512 ∧ (table n).c₂ < 512 ∧ (table n).c₃ < 512 :=
  ⟨Nat.mod_lt _ (by decide), Nat.mod_lt _ (by decide), Nat.mod_lt _ (by decide)⟩

/-- What it costs the caller to leave a part of size `n`. Its three digits in base 1024 are the
caller's three concerns, in order. -/
def cost (n : Nat) : Nat :=
  1024 ^ 2 * (table n).c₃ + 1024 * (511 - (table n).c₁) + (511 - (table n).c₂)

def callCost (n h : Nat) : Nat := cost (h - 1) + cost (n - h)

theorem cost_small (n : Nat) : cost n < 2 ^ 30 := by
  have := table_small n
  unfold cost; omega

/-- A call that costs no more is as good. -/
theorem asGood_of_cost {n h g : Nat} (cheaper : callCost n h ≤ callCost n g) :
    AsGood (outcome table n h) (outcome table n g) := by
  have := table_small (h - 1); have := table_small (n - h)
  have := table_small (g - 1); have := table_small (n - g)
  simp only [callCost, cost] at cheaper
  simp only [AsGood, outcome]
  omega

/-- The kernel runs through a list in far fewer steps than through `∀ n ≤ high`. -/
theorem forall_between {P : Nat → Prop} {low high : Nat}
    (listed : ∀ n ∈ List.range' low (high + 1 - low), P n) : ∀ n ≤ high, low ≤ n → P n :=
  fun n _ _ => listed n (List.mem_range'_1.2 (by omega))

theorem table_zero : table 0 = ⟨0, 0, 0⟩ := by
  decide +kernel

/-- Each guess is a legal call, and gives the table's row. -/
theorem table_follows :
    ∀ n ≤ lastRow, 1 ≤ n → 1 ≤ call n ∧ call n ≤ n ∧ table n = outcome table n (call n) :=
  forall_between (by decide +kernel)

/-- No call costs less than the guess. -/
theorem table_cheapest : sweep cost (fun n => callCost n (call n)) (lastRow + 1) 0 0 0 0 := by
  decide +kernel

/-- So the table is the start of the solution. -/
theorem Perfect.table_eq {c : Nat → Row} (perfect : Perfect c) : ∀ n ≤ lastRow, table n = c n := by
  have small n : callCost n (call n) ≤ 2 ^ 31 := by
    have := cost_small (call n - 1); have := cost_small (n - call n)
    unfold callCost; omega
  refine perfect.unique table_zero fun n early positive => ?_
  obtain ⟨low, high, row⟩ := table_follows n early positive
  refine ⟨call n, ⟨low, high, fun g low high => asGood_of_cost ?_⟩, row⟩
  have := sweep_sound cost_small small (n := 0) table_cheapest n (by omega) (by omega)
    (g - 1) (by omega)
  rwa [Nat.sub_add_cancel low] at this
