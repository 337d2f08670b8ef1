// texproof.html around its script.
import { render } from 'preact-render-to-string';
import { policySourceOf } from '../reports/html/page.js';
import { SCRIPT as REPORT_SCRIPT } from '../reports/html/script.js';
import { STYLE as REPORT_STYLE } from '../reports/html/style.js';

const STYLE = `${REPORT_STYLE}
body { padding-bottom: 0; }
h1 + p { margin: .2rem 0 1rem; }
#settings { display: block; }
fieldset { display: flex; flex-wrap: wrap; gap: .6rem 2rem; min-width: 0; margin: 0; padding: 0; border: 0; }
fieldset fieldset { gap: 0 1rem; }
legend, #query span { padding: 0; color: var(--dim); font-size: 14px; }
fieldset label { display: flex; align-items: center; gap: .4rem; min-height: 2.75rem; }
fieldset label input { flex: none; width: 1.15rem; height: 1.15rem; margin: 0; }
#query { display: block; flex: 1 1 18rem; } #query input { width: 100%; height: 2.75rem; }
.row { display: flex; flex-wrap: wrap; align-items: center; gap: .6rem; margin: 1rem 0; }
.row :is(button, a) { padding: .6rem 1.2rem; border: 1px solid var(--dim); border-radius: 6px; font-size: 15px; text-decoration: none; }
#start, #save-results { border-color: var(--link); background: var(--link); color: var(--page); font-weight: 600; }
#count, #headline { flex: 1 1 12rem; font-variant-numeric: tabular-nums; } #headline { flex-basis: 20rem; }
progress { width: 100%; height: 1.2rem; }
#activity { display: block; min-height: 4.5em; }
#error, #warning { padding: .6rem 1rem; border-radius: 8px; white-space: pre-wrap; }
#report { margin: 0 -1rem; border-top: 1px solid var(--line); }
iframe { display: block; width: 100%; height: 100vh; height: 100svh; border: 0; }
`;

export function pageDocument(bundle: string, suiteVersion: string): string {
  // Either would change where the HTML parser ends the script.
  const script = bundle.replace(/<(?=!--|\/script)/gi, '\\x3c');
  // The report's frame inherits this policy, which lets nothing reach the network.
  const policy = `default-src 'none'; style-src 'unsafe-inline'; img-src blob: data:; script-src ${[script, REPORT_SCRIPT].map(policySourceOf).join(' ')}`;
  return `<!doctype html>\n${render(
    <html lang="en" data-version={suiteVersion}>
      <head>
        <meta charset="utf-8" />
        <meta name="viewport" content="width=device-width, initial-scale=1" />
        <meta http-equiv="Content-Security-Policy" content={policy} />
        <title>texproof</title>
        <link rel="icon" href="data:," />
        <style dangerouslySetInnerHTML={{ __html: STYLE }} />
      </head>
      <body>
        <h1>texproof</h1>
        <p class="dim">
          Tests whether this browser's WebGL textures conform. Nothing leaves this device. Version {suiteVersion}.
        </p>
        <form id="settings" autocomplete="off">
          <fieldset id="fields" disabled>
            <fieldset>
              <legend>Profiles</legend>
              <label>
                <input type="checkbox" name="profile" value="webgl1" checked /> WebGL 1
              </label>
              <label>
                <input type="checkbox" name="profile" value="webgl2" checked /> WebGL 2
              </label>
            </fieldset>
            <fieldset>
              <legend>Cases</legend>
              <label>
                <input type="radio" name="quick" value="1" checked /> Quick
              </label>
              <label>
                <input type="radio" name="quick" value="0" /> Full
              </label>
            </fieldset>
            <label id="query">
              <span>Queries (optional)</span>
              <input name="query" placeholder="teximage.unpack type=FLOAT" autocapitalize="none" spellcheck={false} />
            </label>
          </fieldset>
          <div id="actions" class="row" hidden>
            <button id="start">Start</button>
            <button id="again" type="button" hidden>
              Start again
            </button>
          </div>
        </form>
        <noscript>
          <p>This page needs JavaScript. Open it in a browser, and not in a preview.</p>
        </noscript>
        <p id="error" class="bad" role="alert" hidden />
        <p id="warning" class="mixed" role="alert" hidden />
        <section id="running" hidden>
          <div class="row">
            <strong id="count" />
            <button id="stop">Stop</button>
          </div>
          <progress id="bar" aria-labelledby="count" />
          <code id="activity" class="dim" />
          <p class="dim">Keep this tab in sight. If it dies or hangs, reload it, and the run goes on.</p>
        </section>
        <section id="outcome" class="row" hidden>
          <strong id="headline" role="status" />
          <a id="save-results" download="results.json">
            Save results.json
          </a>
          <a id="save-report" download="report.html">
            Save report.html
          </a>
        </section>
        <section id="report" hidden />
        <script dangerouslySetInnerHTML={{ __html: script }} />
      </body>
    </html>,
  )}\n`;
}
