// Generated from spec/ and runtime-src/ by `pnpm gen`. Do not edit.
import {
  routeOf,
  sessionRoute
} from "./chunk-harness-routing-routes.js";
import {
  toHarnessError
} from "./chunk-harness-reporting-errors.js";
import {
  PosixEnvError,
  harnessVersion,
  messageOf,
  warn
} from "./chunk-harness-posix-grant-choice.js";

// runtime-src/harness/compat/containment.ts
var SERVICE_EVENT = "internal/service";
function faultOf(ctx, error) {
  return new PosixEnvError("HARNESS_FAULT", { version: harnessVersion(ctx) ?? "?", detail: messageOf(error) });
}
function routeDespiteFaults(ctx, agent) {
  try {
    return sessionRoute(ctx, agent);
  } catch {
    const folder = ctx.get("workingDirectory")?.get?.(agent?.session);
    return typeof folder === "string" ? routeOf(ctx, folder) : void 0;
  }
}
function absorb(ctx, agent, error) {
  if (error instanceof PosixEnvError || error?.cause instanceof PosixEnvError) throw error;
  if (routeDespiteFaults(ctx, agent) === void 0) return warn(ctx, faultOf(ctx, error));
  throw error instanceof Error && !("code" in error) ? toHarnessError(faultOf(ctx, error)) : error;
}
function shielded(ctx, agent, work) {
  try {
    return work();
  } catch (error) {
    return void absorb(ctx, agent, error);
  }
}
function startPart(ctx, part) {
  try {
    part(ctx);
  } catch (error) {
    warn(ctx, faultOf(ctx, error));
  }
}
var Rest = class {
  outcome;
  failure;
  next;
  constructor(next) {
    this.next = next;
  }
  run = () => {
    const fail = (error) => {
      this.failure = { error };
      throw error;
    };
    if (this.failure) throw this.failure.error;
    try {
      if (this.outcome) return this.outcome.value;
      const value = this.next();
      return (this.outcome = { value: value instanceof Promise ? value.catch(fail) : value }).value;
    } catch (error) {
      return fail(error);
    }
  };
  threw(error) {
    return this.failure !== void 0 && this.failure.error === error;
  }
};
function shieldListener(ctx, event, listener) {
  return function(...args) {
    const last = args.at(-1);
    const rest = typeof last === "function" && event !== SERVICE_EVENT ? new Rest(last) : void 0;
    const recover = (error) => {
      if (rest?.threw(error)) throw error;
      const subjects = event.startsWith("internal/") ? [] : args;
      absorb(ctx, subjects.find((subject) => subject?.agent)?.agent, error);
      return rest?.run();
    };
    try {
      const result = listener.apply(this, rest ? args.with(-1, rest.run) : args);
      return result instanceof Promise ? result.catch(recover) : result;
    } catch (error) {
      return recover(error);
    }
  };
}
function contained(row) {
  function on(event, listener, options) {
    const listen = Reflect.get(row, "on", this);
    return listen(event, shieldListener(row, String(event), listener), options);
  }
  return row.extend({ on });
}

export {
  faultOf,
  routeDespiteFaults,
  shielded,
  startPart,
  contained
};
//# sourceMappingURL=chunk-harness-compat-containment.js.map
