import { createStore } from "../ui/store";

/** The latest reply, for screen readers, for as long as it holds true. */
export const announcement = createStore("");
