/** Runs in the head, so that an embedded figure's lesson is never glimpsed around it. */
export const NOTICE_EMBEDDING = `if(new URLSearchParams(location.search).has("embed"))document.documentElement.dataset.embedded=""`;
