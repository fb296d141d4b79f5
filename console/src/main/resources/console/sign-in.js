import { html, nothing } from "lit";
import { Entries } from "./ui/fields.js";
import { failure } from "./ui/widgets.js";

/**
 * @param {string} complaint about the last token, or empty
 * @param {(token: string) => void} signIn
 */
export function signInForm(complaint, signIn) {
  const submit = (/** @type {SubmitEvent} */ event) => {
    event.preventDefault();
    const pasted = new Entries(/** @type {HTMLFormElement} */ (event.target)).text("token");
    // A terminal may have wrapped it.
    signIn(pasted.replace(/^Bearer\s|\s/g, ""));
  };
  return html`
    <main class="sign-in">
      <form class="card" @submit=${submit}>
        <div class="brand"><img src="console/logo.svg" alt="" />Holdfast</div>
        <h1>Sign in to the console</h1>
        <label class="field">
          <span class="form-label">Access token</span>
          <input
            class="form-control"
            type="password"
            name="token"
            pattern="[ -~]+"
            title="A JSON Web Token"
            autocomplete="off"
            required
            autofocus
          />
        </label>
        ${complaint ? failure(complaint) : nothing}
        <button class="btn btn-primary">Sign in</button>
        <p>
          It needs the scope <b>admin</b>, or <b>monitor</b> to watch only, and stays in this tab.
          For a local stack:
        </p>
        <pre>./holdfast token --subject ops --scope admin</pre>
      </form>
    </main>
  `;
}
