// The queues that a solution on LeetCode can use without importing them, under the same names.

class Deque {
  #items = new Map();
  #first = 0;

  constructor(items = []) {
    for (const item of items) this.pushBack(item);
  }

  static fromArray(items) {
    return new this(items);
  }

  size() {
    return this.#items.size;
  }

  isEmpty() {
    return this.size() === 0;
  }

  front() {
    return this.#items.get(this.#first) ?? null;
  }

  back() {
    return this.#items.get(this.#first + this.size() - 1) ?? null;
  }

  pushFront(item) {
    this.#items.set(--this.#first, item);
    return this;
  }

  pushBack(item) {
    this.#items.set(this.#first + this.size(), item);
    return this;
  }

  popFront() {
    const item = this.front();
    this.#items.delete(this.#first++);
    return item;
  }

  popBack() {
    const item = this.back();
    this.#items.delete(this.#first + this.size() - 1);
    return item;
  }

  toArray() {
    return Array.from({ length: this.size() }, (_, nth) => this.#items.get(this.#first + nth));
  }

  clear() {
    this.#items.clear();
  }
}

class Queue extends Deque {}
Queue.prototype.enqueue = Queue.prototype.push = Deque.prototype.pushBack;
Queue.prototype.dequeue = Queue.prototype.pop = Deque.prototype.popFront;

/** A binary heap whose front is the item that `compare` puts first. */
class PriorityQueue {
  #heap = [];
  #compare;

  constructor(compare, items = []) {
    this.#compare = compare.compare ?? compare;
    for (const item of items) this.enqueue(item);
  }

  static fromArray(items, order) {
    return new this(order, items);
  }

  size() {
    return this.#heap.length;
  }

  isEmpty() {
    return this.size() === 0;
  }

  front() {
    return this.#heap[0] ?? null;
  }

  enqueue(item) {
    let place = this.size();
    while (place > 0 && this.#compare(this.#heap[(place - 1) >> 1], item) > 0) {
      this.#heap[place] = this.#heap[(place - 1) >> 1];
      place = (place - 1) >> 1;
    }
    this.#heap[place] = item;
    return this;
  }

  dequeue() {
    const [heap, first, last] = [this.#heap, this.front(), this.#heap.pop()];
    let place = 0;
    for (let child = 1; child < heap.length; child = 2 * place + 1) {
      if (child + 1 < heap.length && this.#compare(heap[child], heap[child + 1]) > 0) child++;
      if (!(this.#compare(last, heap[child]) > 0)) break;
      [heap[place], place] = [heap[child], child];
    }
    if (heap.length > 0) heap[place] = last;
    return first;
  }

  toArray() {
    return [...this.#heap].sort(this.#compare);
  }

  clear() {
    this.#heap = [];
  }
}
PriorityQueue.prototype.push = PriorityQueue.prototype.enqueue;
PriorityQueue.prototype.pop = PriorityQueue.prototype.dequeue;

/** A queue ordered by each item's key, or by `{ compare }`; `sign` is 1 for the least first. */
const keyed = (sign) =>
  class extends PriorityQueue {
    constructor(key = (item) => item, items = []) {
      super(key?.compare ?? ((one, other) => (key(one) > key(other) ? sign : -sign)), items);
    }
  };

module.exports = {
  Deque,
  Queue,
  PriorityQueue,
  MinPriorityQueue: keyed(1),
  MaxPriorityQueue: keyed(-1),
};
