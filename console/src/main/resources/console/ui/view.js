import { LitElement } from "lit";
import { Route } from "./route.js";

/** An element that renders into the document itself, where the style sheets reach it. */
export class View extends LitElement {
  #route = new Route(location.hash);

  get route() {
    return this.#route;
  }

  set route(route) {
    this.#route = route;
    this.requestUpdate();
  }

  /** @override */
  createRenderRoot() {
    return this;
  }
}
