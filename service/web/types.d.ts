/**
 * The service's types, as the pages' JSDoc names them. `make pages` derives them from the OpenAPI schema,
 * so a route or a key that the service does not have is an error.
 */

type Paths = import("../../build/api").paths;
type Schemas = import("../../build/api").components["schemas"];

/** Only Safari has it. */
interface Navigator {
  audioSession?: { type: string };
}

type Table = import("./game/table.js").Table;
type GameState = Schemas["GameView"];
type ListedGame = Api.Answer<"get", "/api/games">[number];
type Round = Schemas["RoundView"];
type Claim = Schemas["ClaimView"];
type Task = Schemas["TaskView"];
type Field = Schemas["FieldView"];
type Notes = ReturnType<typeof import("./play/notes.js").openNotes>;
type Lesson = import("./classroom/lesson.js").Lesson;
type LottoGame = import("./shell/live.js").LiveGame<"lotto"> & { redraw?: () => void };
type LottoState = Schemas["LottoView"];

declare namespace Api {
  type Method = "get" | "post" | "put" | "patch" | "delete";

  /** Whether a path, whose ids may be any string, follows a route such as "/api/games/{game}". */
  type Follows<Path, Route> = Route extends `${infer Step}/${infer Steps}`
    ? Path extends `${infer Part}/${infer Parts}`
      ? Follows<Part, Step> & Follows<Parts, Steps>
      : false
    : Path extends `${string}/${string}`
      ? false
      : Route extends `{${string}}${string}` | Path
        ? true
        : false;

  /** What the schema says of a call, or `never` if there is no such call. */
  type Operation<M extends Method, Url> = Url extends `${infer Path}?${string}`
    ? Operation<M, Path>
    : {
        [Route in keyof Paths]: true extends Follows<Url, Route> ? Extract<Paths[Route][M], object> : never;
      }[keyof Paths];

  type Route<M extends Method, Url> = [Operation<M, Url>] extends [never] ? `a route to ${M}` : Url;

  type Query<Url> = Operation<"get", Url> extends { parameters: { query?: infer Fields } } ? Fields : never;

  type Body<M extends Method, Url> =
    Operation<M, Url> extends { requestBody?: { content: { "application/json": infer Json } } }
      ? Json
      : FormData;

  type Answer<M extends Method, Url> =
    Operation<M, Url> extends { responses: infer Responses }
      ? Responses[(200 | 201 | 202) & keyof Responses] extends { content: { "application/json": infer Json } }
        ? Json
        : Blob
      : never;

  type Write<M extends Method> = <Url extends string>(
    url: Route<M, Url>,
    body?: Body<M, Url>,
    options?: { key?: string; retry?: boolean },
  ) => Promise<Answer<M, Url>>;

  interface Client {
    get<Url extends string>(url: Route<"get", Url>, query?: Query<Url>): Promise<Answer<"get", Url>>;
    post: Write<"post">;
    put: Write<"put">;
    patch: Write<"patch">;
    delete<Url extends string>(url: Route<"delete", Url>): Promise<Answer<"delete", Url>>;
  }

  /** The last steps of the routes beneath this one. */
  type Beneath<Parent extends string, Each = keyof Paths> = Each extends `${Parent}/${infer Step}`
    ? Step
    : never;

  interface Game<Url extends string> {
    snapshot: Answer<"get", Url>;
    move: Body<"post", `${Url}/moves`>;
    beneath: Beneath<Url>;
  }

  interface Games {
    finding: Game<"/api/games/{game}">;
    lotto: Game<"/api/lotto/games/{game}">;
  }

  type Move = Games["finding"]["move"];

  /** The other fields of the move of this type. */
  type Particulars<Type, Each = Move> = Each extends { type?: infer Types }
    ? Type extends Types
      ? Omit<Each, "type">
      : never
    : never;
}
