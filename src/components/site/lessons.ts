import { getCollection, type CollectionEntry } from "astro:content";

export type Lesson = CollectionEntry<"lessons"> & { number: number; path: string };

/** The lessons in course order, numbered from 1. */
export async function getLessons(): Promise<Lesson[]> {
  const entries = await getCollection("lessons");
  return entries
    .sort((a, b) => a.data.order - b.data.order)
    .map((entry, index) => ({ ...entry, number: index + 1, path: `/lessons/${entry.id}/` }));
}
