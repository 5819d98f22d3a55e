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

export const LOOK_UP = [GLOSSARY, REFERENCE];
