// What a TypeScript program can use without installing any types: Node's own, and queues.js.

declare module "*";
declare const console: any, process: any, require: any, module: any, structuredClone: any;

declare class Container<Item> {
  size(): number;
  isEmpty(): boolean;
  front(): Item;
  toArray(): Item[];
  clear(): void;
  static fromArray(items: any[], order?: any): any;
}

declare class Deque<Item = any> extends Container<Item> {
  constructor(items?: Item[]);
  back(): Item;
  pushFront(item: Item): this;
  pushBack(item: Item): this;
  popFront(): Item;
  popBack(): Item;
}

declare class Line<Item> extends Container<Item> {
  enqueue(item: Item): this;
  push(item: Item): this;
  dequeue(): Item;
  pop(): Item;
}

declare class Queue<Item = any> extends Line<Item> {
  constructor(items?: Item[]);
  back(): Item;
}

type Compare<Item> = (one: Item, other: Item) => number;

declare class PriorityQueue<Item = any> extends Line<Item> {
  constructor(compare: Compare<Item> | { compare: Compare<Item> }, items?: Item[]);
}

declare class MinPriorityQueue<Item = any> extends Line<Item> {
  constructor(key?: ((item: Item) => number | string) | { compare: Compare<Item> }, items?: Item[]);
}

declare class MaxPriorityQueue<Item = any> extends MinPriorityQueue<Item> {}
