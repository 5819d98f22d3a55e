/** A browser's storage with room for so many characters. */
export function storageOf(entries = {}, room = Infinity) {
  const map = new Map(Object.entries(entries));
  return {
    room,
    get length() {
      return map.size;
    },
    key: (index) => [...map.keys()][index],
    getItem: (key) => map.get(key) ?? null,
    removeItem: (key) => map.delete(key),
    setItem(key, value) {
      const after = new Map(map).set(key, value);
      if ([...after].flat().join("").length > this.room) throw new Error("Quota exceeded");
      map.set(key, value);
    },
  };
}
