# In course order. `taught` is a lesson, with the anchor of a section unless it is the opening.

set:
  term: Set
  meaning: A collection that knows only what is in it. It has no duplicates, and no order of arrival.
  taught: sets

member:
  term: Member
  meaning: A value that is in a set. Nothing can be a member twice.
  taught: sets

union:
  term: Union
  meaning: The set of everything that is in either of two sets. `a.union(b)` makes it, and changes neither.
  taught: sets#three-ways-to-combine-two-sets

intersection:
  term: Intersection
  meaning: The set of everything that is in both of two sets. `a.intersection(b)` makes it, and changes neither.
  taught: sets#three-ways-to-combine-two-sets

difference:
  term: Difference
  keywords: [minus]
  meaning: The set of everything that is in one set and not in another. `a.minus(b)` makes it, and is not the same as `b.minus(a)`.
  taught: sets#three-ways-to-combine-two-sets

iterator:
  term: Iterator
  meaning: An object that keeps a place in a collection. `hasNext()` tells whether anything is still to come, and `next()` hands it over and moves on.
  taught: sets#visiting-every-member

heap:
  term: Heap
  meaning: The part of memory where Java keeps objects.
  taught: sets#no-order-no-duplicates

variable:
  term: Variable
  meaning: A small box with a name. It holds a simple value such as an `int`, or a reference, but never an object.
  taught: references#a-variable-holds-an-arrow

object:
  term: Object
  meaning: A thing on the heap, such as a set or a node. It has a type and contents, but no name.
  taught: references#a-variable-holds-an-arrow

reference:
  term: Reference
  keywords: [pointer, pass by reference, pass by value]
  meaning: What a variable holds in order to lead to an object, drawn as an arrow. Assignment copies the reference, and never the object.
  taught: references#a-variable-holds-an-arrow

alias:
  term: Alias
  keywords: [aliasing]
  meaning: One of two or more variables that refer to the same object. A change made through one is seen through all.
  taught: references#a-variable-holds-an-arrow

equality:
  term: Equality
  keywords: ["==", equals]
  meaning: "`==` asks whether two references lead to the same object. `equals` asks whether two objects are alike."
  taught: references#the-same-or-just-alike

"null":
  term: "null"
  meaning: The reference that leads to no object. Calling a method on it throws a `NullPointerException`.
  taught: references#no-arrow-at-all

frame:
  term: Frame
  keywords: [stack frame]
  meaning: The parameters and variables of one call of a method. It goes when the call returns.
  taught: references#passing-a-set-to-a-method

reachable:
  term: Reachable
  meaning: An object is reachable while some variable leads to it, directly or through other objects.
  taught: references#garbage

garbage:
  term: Garbage
  meaning: An object that no variable leads to, even through other objects. No code can use it again, and Java will reuse its memory.
  taught: references#garbage

final:
  term: final
  meaning: Marks a variable that can be assigned only once. The object that it leads to can still change.
  taught: references#final-pins-the-arrow

generator:
  term: Generator
  meaning: "A method that makes a new object and returns it, changing nothing else. Its result is lost unless you keep it: `s = s.minus(t);`"
  taught: generators-and-mutators#two-kinds-of-method

mutator:
  term: Mutator
  meaning: A method that changes the object that it is called on, as `insert` does. Every alias sees the change.
  taught: generators-and-mutators#two-kinds-of-method

temporary:
  term: Temporary
  meaning: An object that is made and used within one expression. No variable ever refers to it.
  taught: generators-and-mutators#chains-of-calls

observer:
  term: Observer
  keywords: [accessor]
  meaning: A method that answers a question and changes nothing, as `size` does.
  taught: generators-and-mutators#telling-them-apart

immutable:
  term: Immutable
  meaning: Unable to change once it is made. An immutable class, such as `String`, has no mutators.
  taught: generators-and-mutators#telling-them-apart

income:
  term: Income
  meaning: In Taxman, the numbers that you have chosen. Their sum is your score.
  taught: taxman

tax:
  term: Tax
  meaning: The numbers that go to the Taxman. The tax on a pick is its proper divisors that are still active.
  taught: taxman

strand:
  term: Strand
  meaning: A pick strands a number when it takes that number’s last active divisor. The number can then never be earned.
  taught: taxman

active:
  term: Active
  meaning: In Taxman, a number is active until it is earned or taxed.
  taught: taxman#the-rules-exactly

proper-divisor:
  term: Proper divisor
  meaning: A smaller number that divides a number exactly. Those of 12 are 1, 2, 3, 4 and 6.
  taught: taxman#the-rules-exactly

residual-tax:
  term: Residual tax
  meaning: The numbers that are still active when none can be chosen. The Taxman takes them all.
  taught: taxman#the-rules-exactly

pick:
  term: Pick
  meaning: In Taxman, the number that you choose on a turn. The code calls it `choice`.
  taught: taxman#the-rules-exactly

greedy:
  term: Greedy strategy
  meaning: A way of playing that takes whatever looks best right now, without thinking ahead.
  taught: beating-the-taxman#three-greedy-players

maximal-factor:
  term: Maximal factor
  meaning: What you get by dividing a number by a single prime. Those of 12 are 6 and 4.
  taught: beating-the-taxman#the-divisor-graph

graph:
  term: Graph
  meaning: Some things, and the lines that join pairs of them.
  taught: beating-the-taxman#the-divisor-graph

matching:
  term: Matching
  meaning: A set of pairs in which nothing is used twice. Taxman pairs picks with divisors, and Tents pairs tents with trees.
  taught: beating-the-taxman#the-divisor-graph

upper-bound:
  term: Upper bound
  meaning: A score that no game can exceed. A game that meets it is proved the best.
  taught: beating-the-taxman#proving-that-111-is-the-best

branch-and-bound:
  term: Branch and bound
  meaning: A search that splits a problem into cases. It drops any case whose upper bound is no better than an answer already found.
  taught: beating-the-taxman#when-the-bound-is-too-high

node:
  term: Node
  meaning: "One link of a linked list: a small object with an item, and a reference to the next node."
  taught: linked-lists#nodes

linked-list:
  term: Linked list
  meaning: A list made of nodes, each leading to the next. It takes only as much room as it has items.
  taught: linked-lists#nodes

head:
  term: Head
  meaning: A linked list’s reference to its first node. Every search starts there.
  taught: linked-lists#nodes

tail:
  term: Tail
  meaning: A linked list’s reference to its last node. It lets `add` reach the end without a walk.
  taught: linked-lists#nodes

constant-time:
  term: Constant time
  keywords: [O(1), big O]
  meaning: Work that does not grow with the number of items. In big O notation it is written O(1).
  taught: linked-lists#adding

linear-time:
  term: Linear time
  keywords: [O(n)]
  meaning: Work that grows in step with the number of items, n. In big O notation it is written O(n).
  taught: linked-lists#adding

hash-code:
  term: Hash code
  keywords: [hashCode]
  meaning: The `int` that `hashCode()` boils a key down to. It may be negative, and different keys may share one.
  taught: hash-codes

hash-table:
  term: Hash table
  meaning: A set that finds a key without searching everywhere. It works out from the key’s hash code which slot of an array to look in.
  taught: hash-codes

bucket:
  term: Bucket
  meaning: One slot of a hash table’s array. A key belongs in bucket `Math.abs(hash % capacity)`.
  taught: hash-codes

key:
  term: Key
  meaning: The thing that is stored or looked for in a hash table or a map. It must not change while it is there.
  taught: hash-codes

overflow:
  term: Overflow
  meaning: What happens when an answer is too large for an `int`. Java keeps the low 32 bits, so the number wraps round and may turn negative.
  taught: hash-codes#a-string-one-character-at-a-time

capacity:
  term: Capacity
  meaning: The length of a hash table’s array, which is its number of buckets. The table’s `size()` is something else, its number of items.
  taught: hash-codes#the-trouble-with-negatives

contract:
  term: Contract
  meaning: "The promise that ties `hashCode` to `equals`: if two keys are equal, they have the same hash code."
  taught: hash-codes#the-contract

hash-function:
  term: Hash function
  meaning: The rule that turns a key into its hash code. A good one makes collisions rare for the keys that you really have.
  taught: hash-codes#correct-is-not-the-same-as-good

collision:
  term: Collision
  meaning: Two different keys in one bucket. It is no error, and both are stored.
  taught: separate-chaining#adding

chain:
  term: Chain
  meaning: The linked list of the keys in one bucket.
  taught: separate-chaining

separate-chaining:
  term: Separate chaining
  meaning: The design of hash table in which each bucket holds a list of all the keys that belong there.
  taught: separate-chaining

duplicate:
  term: Duplicate
  meaning: A key that equals one already stored. A set refuses it, and `add` returns `false`.
  taught: separate-chaining#adding

load:
  term: Load
  keywords: [load factor]
  meaning: The number of items divided by the number of buckets, used or not. It says how full the array is, and is also called the load factor.
  taught: separate-chaining#two-ways-to-measure-a-table

average-chain-length:
  term: Average chain length
  meaning: The number of items divided by the number of buckets in use. It says how far a search has to walk.
  taught: separate-chaining#two-ways-to-measure-a-table

rehash:
  term: Rehash
  keywords: [resize]
  meaning: To move a hash table into an array of a new capacity. Every item’s bucket must be worked out again.
  taught: rehashing#why-the-items-move

amortised:
  term: Amortised cost
  keywords: [amortized cost]
  meaning: The cost of an operation when the few slow calls are spread over the many quick ones. An add is amortised O(1), though a rehash is O(n).
  taught: rehashing#what-does-it-cost

growth-guard:
  term: Growth guard
  meaning: Setpiece’s rule that a table which is already huge and nearly empty does not grow. Without it, equal hash codes would double the array on every add.
  taught: rehashing#when-growing-cannot-help

map:
  term: Map
  keywords: [dictionary]
  meaning: A collection in which each key has a value that goes with it. A hash map keeps its pairs in a hash table.
  taught: hash-maps

value:
  term: Value
  meaning: What a map keeps for a key. Unlike the key, it may change while it is stored.
  taught: hash-maps

pair:
  term: Pair
  meaning: A key and its value in one object. Its `equals` and `hashCode` look at the key alone.
  taught: hash-maps#a-pair-that-ignores-half-of-itself

unfinished:
  term: Unfinished board
  meaning: A Tents board that is not invalid, but still lacks a tent.
  taught: tents

invalid:
  term: Invalid board
  meaning: A Tents board that no further tent can save. One has to come down.
  taught: tents

sparse:
  term: Sparse
  meaning: Mostly empty. A sparse board takes less room in a map than in an array.
  taught: tents#a-board-with-no-grid

probe:
  term: Probe
  meaning: One look-up of a cell in the board’s map.
  taught: tents#neighbours-are-look-ups

simple-rules:
  term: Simple rules
  meaning: Every tree has a tent beside it, every tent has a tree beside it, and no two tents touch. Two trees may share a tent.
  taught: tents#can-two-trees-share-a-tent

classic-rules:
  term: Classic rules
  meaning: The simple rules of Tents, and two more. Trees and tents pair off one to one, and every count is met.
  taught: tents#can-two-trees-share-a-tent

count:
  term: Count
  meaning: In Tents, the number at the end of a row or column. It says how many tents that line holds.
  taught: solving-tents

deduction:
  term: Deduction
  meaning: A step that must be right, given what is already known.
  taught: solving-tents#work-out-where-the-tents-are-not

grass:
  term: Grass
  meaning: The mark for a cell that cannot hold a tent.
  taught: solving-tents#work-out-where-the-tents-are-not

line:
  term: Line
  meaning: A row or a column of a Tents board.
  taught: solving-tents#work-out-where-the-tents-are-not

free-tree:
  term: Free tree
  meaning: A tree that has no tent of its own yet.
  taught: solving-tents#work-out-where-the-tents-are-not

guess:
  term: Guess
  meaning: A cell that the solver decides without proof, and is ready to take back.
  taught: solving-tents#when-you-are-stuck-guess

contradiction:
  term: Contradiction
  meaning: A board on which the rules cannot all be met. It proves that the latest guess was wrong.
  taught: solving-tents#when-you-are-stuck-guess

backtracking:
  term: Backtracking
  meaning: Searching by guessing. When a guess leads to a contradiction, you undo all that followed from it and try the opposite.
  taught: solving-tents#when-you-are-stuck-guess

unique:
  term: Unique solution
  meaning: The only way to place a puzzle’s tents. It is proved when the opposite of each guess behind it has been tried, and has failed.
  taught: solving-tents#is-it-the-only-answer
