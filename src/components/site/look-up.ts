/** The pages for looking something up. */
export const GLOSSARY = {
  path: "/glossary/",
  title: "Glossary",
  summary: "Every term that the lessons define, and the section that teaches it.",
};

export const REFERENCE = {
  path: "/reference/",
  title: "Reference",
  summary: "The course’s classes: what each method does, what kind it is and what it costs.",
};

export const HELP = {
  path: "/help/",
  title: "My code is broken",
  summary: "Choose what you see. Find its usual causes, each with a small program to step through.",
};

export const LOOK_UP = [GLOSSARY, REFERENCE];
